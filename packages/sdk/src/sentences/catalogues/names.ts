import { catalogue } from '../catalogue.ts'

/** Names that match nothing. */
export const aboutNames = catalogue('names', {
  withNearest: {
    en: '{@fault} Did you mean "{nearest}"?',
    cs: '{@fault} Nemysleli jste „{nearest}“?',
  },
  neverVariable: {
    en: 'This project never had a variable "{name}".',
    cs: 'V historii tohoto projektu není proměnná „{name}“.',
  },
  neverAuthor: {
    en: 'Nobody called "{name}" has changed this project, or been its admin.',
    cs: 'Nikdo se jménem „{name}“ tento projekt neměnil ani nebyl jeho administrátorem.',
  },
  onlyInDevices: {
    en: 'Variables are in devices, so a history of variables cannot be that of a {@kind}.',
    cs: 'Proměnné jsou v zařízeních, takže jejich historii nelze omezit na druh {@kind}.',
  },
})

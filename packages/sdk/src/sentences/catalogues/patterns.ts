import { catalogue } from '../catalogue.ts'

/** Displays and presets with `forEach`, and their instances. */
export const aboutPatterns = catalogue('patterns', {
  notTemplateName: {
    en: 'forEach has to be the name of a template',
    cs: 'forEach musí být název šablony',
  },
  notDeviceList: {
    en: 'except has to be a list of device names',
    cs: 'except musí být seznam názvů zařízení',
  },
  notOrders: {
    en: 'orders has to give a number for each device name',
    cs: 'orders musí ke každému názvu zařízení uvádět číslo',
  },
  notInstanceName: {
    en: 'insteadOf has to be the name of an instance',
    cs: 'insteadOf musí být název instance',
  },
  needsForEach: { en: '{key} goes only with forEach', cs: '{key} lze uvést jen spolu s forEach' },
  notWithForEach: { en: '{key} does not go with forEach', cs: '{key} nelze uvést spolu s forEach' },
  needsPlaceholder: {
    en: 'With forEach the name needs a placeholder such as {example}, or all instances would share it',
    cs: 'S forEach musí název obsahovat zástupný text, například {example}, jinak by ho měly všechny instance stejný',
  },
  noTemplate: { en: 'There is no template "{name}"', cs: 'Šablona „{name}“ neexistuje' },
  nearTemplate: {
    en: 'There is no template "{name}". Did you mean {meant}?',
    cs: 'Šablona „{name}“ neexistuje. Nemá to být {meant}?',
  },
  templateInUse: {
    en: 'The {@kind} {name} needs the template {template}. Remove the pattern first.',
    cs: '{@kind} {name} potřebuje šablonu {template}. Nejprve odstraňte tento vzor.',
  },
  noDevice: {
    en: '{key} names "{name}", which is no device',
    cs: '{key} uvádí „{name}“, což není žádné zařízení',
  },
  noInstance: {
    en: 'insteadOf names "{name}", which no pattern makes',
    cs: 'insteadOf uvádí „{name}“, což nevytváří žádný vzor',
  },
  placeTaken: {
    en: 'Another one already stands instead of "{name}"',
    cs: 'Místo „{name}“ už zaujímá něco jiného',
  },
  twice: { en: 'The pattern {name} is given twice', cs: 'Vzor {name} je uveden dvakrát' },
  fault: { en: 'The {@kind} {name}: {@cause}', cs: '{@kind} {name}: {@cause}' },
  badName: {
    en: 'For {device} it gives the name "{name}": {@cause}',
    cs: 'Pro {device} dává název „{name}“: {@cause}',
  },
  sameName: {
    en: 'For {device} it gives the name "{name}", as {other} does for {otherDevice}.',
    cs: 'Pro {device} dává název „{name}“, stejně jako {other} pro {otherDevice}.',
  },
  nameTaken: {
    en: 'For {device} it gives the name "{name}", which is taken.',
    cs: 'Pro {device} dává název „{name}“, který je už obsazen.',
  },
  tooMany: {
    en: 'The patterns would make {count} instances, over the limit of {limit}.',
    cs: 'Vzory by vytvořily {#count} {count|instanci|instance|instancí}, což je nad limit {#limit}.',
  },
  passedBy: {
    en: 'The change of the {@kind} {name} passes by what was edited by itself: {@names}.',
    cs: '{@kind} {name} se mění, ale změna mine to, co bylo upraveno samostatně: {@names}.',
  },
  takesPlace: {
    en: 'What already has the name of an instance of the {@kind} {name} stays as it is, in its place: {@names}.',
    cs: '{@kind} {name}: co už má název některé instance, zůstává beze změny na jejím místě: {@names}.',
  },
  staysBehind: {
    en: 'These were edited by themselves, so they stay without their pattern: {@names}.',
    cs: 'Tyto položky byly upraveny samostatně, a tak zůstávají i bez svého vzoru: {@names}.',
  },
  switchedOff: {
    en: 'These displays are switched off, since without their device more users would see them: {@names}.',
    cs: 'Tyto obrazovky se vypnou, protože bez svého zařízení by je vidělo více uživatelů: {@names}.',
  },
  wouldOpen: {
    en: '{username} would get to see the displays {names}, which their devices now keep from that user',
    cs: 'uživatel {username} by nově viděl obrazovky {names}, které mu teď jejich zařízení skrývají',
  },
  notTrend: {
    en: 'The preset pattern {name} lists {variable}, which is no trend for {@names}.',
    cs: 'Vzor předvolby {name} uvádí {variable}, což není trend pro {@names}.',
  },
  notOfPattern: {
    en: '"{device}" is no device of the template {template}.',
    cs: '„{device}“ není zařízením šablony {template}.',
  },
  notKept: {
    en: 'This server cannot make displays or presets for each device, as {file} asks.',
    cs: 'Tento server neumí vytvářet obrazovky ani předvolby pro každé zařízení, jak žádá {file}.',
  },
  save: { en: 'Save a pattern', cs: 'Uložení vzoru' },
  remove: { en: 'Delete a pattern', cs: 'Smazání vzoru' },
  reset: { en: 'Reset instances to their pattern', cs: 'Návrat instancí ke vzoru' },
})

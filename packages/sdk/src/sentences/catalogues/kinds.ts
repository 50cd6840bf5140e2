import { catalogue } from '../catalogue.ts'

/** What each kind of record is called. A sentence has to take the Czech in the nominative. */
export const aboutKinds = catalogue('kinds', {
  project: { en: 'project', cs: 'projekt' },
  smsSet: { en: 'SMS set', cs: 'SMS sada' },
  template: { en: 'template', cs: 'šablona' },
  device: { en: 'device', cs: 'zařízení' },
  preset: { en: 'preset', cs: 'předvolba' },
  background: { en: 'background', cs: 'pozadí' },
  display: { en: 'display', cs: 'obrazovka' },
  presetPattern: { en: 'preset pattern', cs: 'vzor předvolby' },
  displayPattern: { en: 'display pattern', cs: 'vzor obrazovky' },
  member: { en: 'member', cs: 'člen' },
  webhook: { en: 'webhook', cs: 'webhook' },
  group: { en: 'group', cs: 'skupina' },
  policy: { en: 'policy', cs: 'pravidlo' },
})

import { catalogue } from '../catalogue.ts'

/** What a display's file holds in vain, and what an older server cannot do with it. */
export const aboutDisplayWarnings = catalogue('displayWarnings', {
  notUsed: {
    en: '{path} {@fault}, so it is not used.',
    cs: '{path} {@fault}, a proto se nepoužije.',
  },
  expression: {
    en: '{path} never has a value. {@fault}',
    cs: '{path} nikdy nemá hodnotu. {@fault}',
  },
  shortName: {
    en: '{name} is not a full name. A display names a variable as DEVICE.OBJECT.VARIABLE.',
    cs: '{name} není úplný název. Obrazovka uvádí proměnnou jako ZAŘÍZENÍ.OBJEKT.PROMĚNNÁ.',
  },
  noSymbol: {
    en: '{path} does not say which symbol it is, such as "symbol": "pump".',
    cs: '{path} neuvádí, o který symbol jde, například "symbol": "pump".',
  },
  unknownSymbol: { en: 'There is no symbol {name}.', cs: 'Symbol {name} neexistuje.' },
  lostEnd: {
    en: '{path}: no other element has the elementId {id}, so this end is attached to nothing.',
    cs: '{path}: žádný jiný prvek nemá elementId {id}, a tak tento konec není k ničemu připojen.',
  },
  idTwice: {
    en: 'Another element has the elementId {id} too. Pipes and the drawing order know only one of them.',
    cs: 'Stejné elementId {id} má i jiný prvek. Potrubí a pořadí kreslení znají jen jeden z nich.',
  },
  strayKey: {
    en: 'The key {key} does nothing here. It belongs in "elements".',
    cs: 'Klíč {key} zde nic nedělá. Patří do „elements“.',
  },
  perhaps: { en: '{@cause} Is it {meant}?', cs: '{@cause} Nemá to být {meant}?' },
  more: {
    en: 'Its elements have {#count} more {count|warning|warnings}.',
    cs: 'Počet dalších varování k jejím prvkům: {#count}.',
  },
  notKept: {
    en: '{name} uses "{key}", which this server would neither draw nor hide from users who may not see it. Upgrade the server, or take it out.',
    cs: '{name} používá „{key}“, což by tento server nevykreslil ani neskryl uživatelům, kteří to vidět nesmějí. Aktualizujte server, nebo to odeberte.',
  },
})

import { catalogue } from '../catalogue.ts'

/** Device templates, their placeholders and their instances. */
export const aboutTemplates = catalogue('templates', {
  unknownPlaceholder: {
    en: '{text} is no placeholder. There are {known}. For the text itself, write {escaped}',
    cs: '{text} není zástupný symbol. Existují {known}. Samotný text se zapíše jako {escaped}',
  },
  missingLabel: {
    en: 'The device {device} has no label {key}, which {placeholder} needs',
    cs: 'Zařízení {device} nemá štítek {key}, který potřebuje {placeholder}',
  },
  inVariable: {
    en: '{variable} {field}: {@cause}',
    cs: '{variable} {field}: {@cause}',
  },
  inDevice: { en: '{name}: {@cause}', cs: '{name}: {@cause}' },
  tooMany: {
    en: 'A project holds up to {max} templates.',
    cs: 'Projekt pojme nejvýše {max} šablon.',
  },
  dotInName: {
    en: 'The name {name} has a dot, which parts a device or a template from its variables',
    cs: 'Název {name} obsahuje tečku, která odděluje zařízení či šablonu od proměnných',
  },
  repeated: { en: 'Another variable has this name', cs: 'Tento název už má jiná proměnná' },
  noVariables: {
    en: '{name} would have no variables',
    cs: 'V {name} by nezůstala žádná proměnná',
  },
  noDevices: { en: 'Name at least one device', cs: 'Uveďte alespoň jedno zařízení' },
  tooManyDevices: {
    en: 'At most {#max} devices can be added at once',
    cs: 'Najednou lze přidat nejvýše {#max} zařízení',
  },
  nothingShared: {
    en: 'These devices make no template: no variable is in at least half of them',
    cs: 'Z těchto zařízení šablona nevznikne: žádná proměnná není alespoň v polovině z nich',
  },
  notInstance: {
    en: 'The device {name} has no template',
    cs: 'Zařízení {name} nemá šablonu',
  },
  noOverride: { en: '{what} has no override', cs: '{what} nemá vlastní hodnotu' },
  inInstance: {
    en: 'With the template {template}, {variable} would be wrong: {@cause}',
    cs: 'Se šablonou {template} by proměnná {variable} byla chybná: {@cause}',
  },
  noTemplate: {
    en: 'The device {device} names the template {template}, which the project does not have',
    cs: 'Zařízení {device} uvádí šablonu {template}, kterou projekt nemá',
  },
  goneSince: {
    en: 'The device {device} cannot have the template {template} again, which has been deleted. Undo that first',
    cs: 'Zařízení {device} nemůže znovu mít šablonu {template}, která byla smazána. Nejprve vraťte její smazání',
  },
  inUse: {
    en: 'The template {template} cannot be removed, since {#count} {count|device has|devices have} it: {devices}',
    cs: 'Šablonu {template} nelze odebrat, protože ji {count|má|mají|má} {#count} zařízení: {devices}',
  },
  overrideDropped: {
    en: '{variable} leaves with the template {template}, and so does its override of {fields}',
    cs: '{variable} odchází se šablonou {template} a s ní i vlastní hodnota {fields}',
  },
  differs: {
    en: '{name} differs from the template {template} in {#count} {count|place|places}, which will not follow it: {overrides}',
    cs: 'Počet míst, v nichž se {name} liší od šablony {template} a nebude ji sledovat, je {#count}: {overrides}',
  },
  moreDiffer: {
    en: '{#count} more {count|device differs|devices differ} from the template',
    cs: 'Počet dalších zařízení, která se od šablony liší: {#count}',
  },
  moreDropped: {
    en: '{#count} more {count|override leaves with its variable|overrides leave with their variables}',
    cs: 'Počet dalších vlastních hodnot, které odcházejí se svými proměnnými: {#count}',
  },
})

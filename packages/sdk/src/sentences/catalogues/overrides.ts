import { catalogue } from '../catalogue.ts'

/** The files of templates, and of the devices that have one. */
export const aboutOverrides = catalogue('overrides', {
  noTemplate: {
    en: 'There is no template {name}, among the files or in the project',
    cs: 'Šablona {name} není mezi soubory ani v projektu',
  },
  misspeltTemplate: {
    en: 'There is no template {name}. Is it {meant}?',
    cs: 'Šablona {name} neexistuje. Nemá to být {meant}?',
  },
  noVariable: {
    en: 'The template {template} has no variable {name}. Take this row out, or give it a type to add a variable',
    cs: 'Šablona {template} nemá proměnnou {name}. Řádek odeberte, nebo mu dejte typ, a proměnná se přidá',
  },
  misspeltVariable: {
    en: 'The template {template} has no variable {name}. Is it {meant}?',
    cs: 'Šablona {template} nemá proměnnou {name}. Nemá to být {meant}?',
  },
  renamedVariable: {
    en: 'The template {template} now calls {name} {meant}. Use that name here too',
    cs: 'Šablona {template} nyní proměnné {name} říká {meant}. Použijte tento název i zde',
  },
  goneFromServer: {
    en: 'The template {template} has lost {name} on the server, so this row is left out.',
    cs: 'Šablona {template} na serveru přišla o proměnnou {name}, a tak se tento řádek vynechává.',
  },
  nearlyInTemplate: {
    en: 'This adds a variable {name}, beside {meant} of the template {template}.',
    cs: 'Tím se přidává proměnná {name} vedle proměnné {meant} ze šablony {template}.',
  },
  adrift: {
    en: '{name} cannot follow {after}, which the device lacks or which itself follows it',
    cs: '{name} nemůže následovat za {after}, protože ta v zařízení není nebo sama následuje za ní',
  },
  besideNone: {
    en: 'The type none leaves {name} out, so the rest of its row does nothing.',
    cs: 'Typ none proměnnou {name} vynechává, a tak zbytek jejího řádku nic nedělá.',
  },
  noneLeft: {
    en: 'The file leaves out every variable of the template {template}',
    cs: 'Soubor vynechává všechny proměnné šablony {template}',
  },
  repeatsTemplate: {
    en: 'The file repeats the template {template}. Each filled cell is an override, which no change of the template will reach. Keep only what differs.',
    cs: 'Soubor opakuje šablonu {template}. Každá vyplněná buňka je vlastní hodnota, na kterou žádná změna šablony nedosáhne. Ponechte jen to, co se liší.',
  },
  literalPlaceholder: {
    en: '{text} stays as it is written, since placeholders are filled only in a template.',
    cs: '{text} zůstane tak, jak je zapsáno, protože zástupné symboly se doplňují jen v šabloně.',
  },
  placeholderInName: {
    en: "{text} stays as it is written, since a variable's name is the same in every device.",
    cs: '{text} zůstane tak, jak je zapsáno, protože název proměnné je ve všech zařízeních stejný.',
  },
  noRow: {
    en: 'No row of devices.csv gives {name} a template, so this file was read as a whole device',
    cs: 'Žádný řádek devices.csv nedává zařízení {name} šablonu, a tak se tento soubor četl jako celé zařízení',
  },
  removedOnServer: {
    en: 'The template {name} has been removed on the server. Export to take that over, or bring it back with --overwrite',
    cs: 'Šablona {name} byla na serveru odstraněna. Převezměte to exportem, nebo ji vraťte volbou --overwrite',
  },
  notSent: {
    en: "No file of templates/ came with the folder, so the project's templates stay as they are. Velin 0.1.0 never sends them.",
    cs: 'Se složkou nepřišel žádný soubor z templates/, a tak šablony projektu zůstávají beze změny. Velin 0.1.0 je nikdy neposílá.',
  },
  notWhole: {
    en: 'This reads as overrides of the template {template}, and new files list every variable. Send overrides with velin device upload',
    cs: 'Soubor vypadá jako odchylky od šablony {template}, ale nové soubory uvádějí všechny proměnné. Odchylky pošlete příkazem velin device upload',
  },
  unchecked: {
    en: 'The template {name} is not among the files, so its devices were not checked against it.',
    cs: 'Šablona {name} není mezi soubory, a tak se její zařízení proti ní nekontrolovala.',
  },
  notInFolder: {
    en: 'The folder has no file templates/{name}.COMEXT',
    cs: 'Složka nemá soubor templates/{name}.COMEXT',
  },
  needsStored: {
    en: '{#count} {count|device has|devices have} no {column}, so only a project that already has {count|it|them} takes the folder: {names}',
    cs: 'Zařízení bez hodnoty {column} ({#count}), takže složku přijme jen projekt, který je už má: {names}',
  },
  consequence: { en: '{@heading}: {text}', cs: '{@heading}: {text}' },
  notKept: {
    en: 'This server does not know templates, so it cannot take {file}.',
    cs: 'Tento server šablony nezná, a tak nemůže přijmout {file}.',
  },
})

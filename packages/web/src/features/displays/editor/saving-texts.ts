import { countCs, countEn, defineTexts } from '../../../i18n/texts.ts'

export const useSavingTexts = defineTexts({
  en: {
    merged: (count: number) =>
      count > 0
        ? `Someone else has saved meanwhile. Their changes to ${countEn(count, 'element')} are kept.`
        : 'Someone else has saved meanwhile. Their changes are kept.',
    renamed: (name: string) => `They have renamed it to ${name}.`,
    notSavedYet: 'Your changes are not saved yet.',
    asStored: 'You now have what is on the server.',
    clashes: (count: number) =>
      `Nothing was saved. You choose only for the ${count === 1 ? 'clash' : `${count} clashes`} below: all other changes, yours and theirs, are kept.`,
    noClashes: 'Nothing was saved, and nothing clashes any more.',
    subject: 'What',
    stacking: 'What lies over what',
    deleted: 'Deleted',
    attached: 'Kept, with a new pipe or line on it',
    moved: (names: string) => `Moved up or down: ${names}`,
    notSet: 'not set',
    withMine: 'With yours',
    withTheirs: "With the server's",
    saveChosen: 'Save as chosen',
    undecided: (count: number) => `${count} still to choose`,
    removedTitle: 'Someone has removed this while you were editing',
    removedBody: 'Your work is still here, and you can save it as a new one.',
    saveAsNew: 'Save as new',
    savedAsNew: 'It is saved as a new one. Users whose access named the old one do not see it yet.',
  },
  cs: {
    merged: (count) =>
      count > 0
        ? `Mezitím ukládal někdo jiný. Jeho změny (${countCs(count, 'prvek', 'prvky', 'prvků')}) zůstávají.`
        : 'Mezitím ukládal někdo jiný. Jeho změny zůstávají.',
    renamed: (name) => `Změnil název na ${name}.`,
    notSavedYet: 'Vaše změny zatím nejsou uloženy.',
    asStored: 'Máte teď totéž, co je na serveru.',
    clashes: (count) =>
      `Nic se neuložilo. Volíte jen u střetů níže (${count}): všechny ostatní změny, vaše i cizí, zůstanou.`,
    noClashes: 'Nic se neuložilo a žádný střet už nezbývá.',
    subject: 'Co',
    stacking: 'Co leží nad čím',
    deleted: 'Smazáno',
    attached: 'Zůstává, s nově připojeným potrubím nebo čarou',
    moved: (names) => `Posunuto výš nebo níž: ${names}`,
    notSet: 'nenastaveno',
    withMine: 'S vašimi změnami',
    withTheirs: 'Se změnami ze serveru',
    saveChosen: 'Uložit podle výběru',
    undecided: (count) => `Zbývá zvolit: ${count}`,
    removedTitle: 'Během vašich úprav to někdo odebral',
    removedBody: 'Vaše práce tu zůstává a můžete ji uložit jako novou.',
    saveAsNew: 'Uložit jako novou',
    savedAsNew:
      'Je uložena jako nová. Uživatelé, jejichž přístup uváděl tu původní, ji zatím nevidí.',
  },
})

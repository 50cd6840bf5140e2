import { catalogue } from '../catalogue.ts'

/** Applying a project folder that is kept in version control. */
export const aboutSources = catalogue('sources', {
  optionNotTaken: {
    en: 'This server cannot apply a folder with the option "{option}": it is an older version of Velin.',
    cs: 'Tento server neumí použít složku s volbou „{option}“: jde o starší verzi Velinu.',
  },
  badName: {
    en: 'The name of a source has up to {most} letters, digits and the signs . _ - / : @',
    cs: 'Název zdroje má nejvýše {most} písmen, číslic a znaků . _ - / : @',
  },
  longMessage: {
    en: 'A message has at most {#most} characters.',
    cs: 'Zpráva má nejvýše {#most} znaků.',
  },
  isNew: {
    en: 'The source "{name}" has not been applied to this project before, so the folder wins wherever the two differ.',
    cs: 'Zdroj „{name}“ se v tomto projektu ještě nepoužil, a tak při každém rozdílu platí složka.',
  },
  isNewBeside: {
    en: 'The source "{name}" has not been applied to this project before, so the folder wins wherever the two differ. The project knows: {others}.',
    cs: 'Zdroj „{name}“ se v tomto projektu ještě nepoužil, a tak při každém rozdílu platí složka. Projekt zná: {others}.',
  },
  usesSources: {
    en: 'This project is applied with --source ({names}), and this run names none.',
    cs: 'Tento projekt se nasazuje s volbou --source ({names}), ale tento běh žádný zdroj neuvádí.',
  },
  tooMany: {
    en: 'A project keeps at most {#count} sources. velin source forget drops one.',
    cs: 'Projekt si pamatuje nejvýše {#count} zdrojů. Některý zapomene příkaz velin source forget.',
  },
  unknown: {
    en: 'The project has no source "{name}".',
    cs: 'Projekt nemá zdroj „{name}“.',
  },
  bothNames: {
    en: 'The {@kind} {from} was renamed to {to} on the server, and the folder has both names. Take one of them out of it.',
    cs: 'Záznam {from} ({@kind}) byl na serveru přejmenován na {to} a složka obsahuje oba názvy. Jeden z nich odeberte.',
  },
  trendRenamed: {
    en: 'A preset in project.json names {from}, which is now called {to}.',
    cs: 'Předvolba v souboru project.json uvádí {from}, což se teď jmenuje {to}.',
  },
  callerStays: {
    en: 'project.json does not list you ({name}) among the members. You stay an admin.',
    cs: 'Soubor project.json vás ({name}) mezi členy neuvádí. Správcem zůstáváte.',
  },
  adminsStay: {
    en: 'project.json lists no admin among the members, so these stay: {names}.',
    cs: 'Soubor project.json mezi členy neuvádí žádného správce, a tak zůstávají: {names}.',
  },
  adminsNotPruned: {
    en: '{@cause}. The prune would remove these admins: {names}. List them under "members" in project.json, with the role "admin".',
    cs: '{@cause}. Odebrali by se tito správci: {names}. Uveďte je v souboru project.json pod „members“ s rolí „admin“.',
  },
  heldByOther: {
    en: 'What the source "{source}" holds is not pruned: {#count} in all, such as {name}.',
    cs: 'Co patří zdroji „{source}“, se neodebírá: celkem {#count}, například {name}.',
  },
})

/** The number of each project status. */
export const projectStatus = { new: 0, active: 1, inEdit: 2, suspended: 3 } as const

/** The name of a project status. An unknown one counts as Suspended. */
export function projectStatusName(status: number): 'New' | 'Active' | 'In edit' | 'Suspended' {
  return (['New', 'Active', 'In edit'] as const)[status] ?? 'Suspended'
}

/** What each status of a project is called. */
export const statusWords = {
  en: { New: 'New', Active: 'Active', 'In edit': 'In edit', Suspended: 'Suspended' },
  cs: { New: 'Nový', Active: 'Aktivní', 'In edit': 'V úpravách', Suspended: 'Pozastavený' },
}

/** Whether a project in this status sends notifications and lets plain users in. */
export function isInService(status: number): boolean {
  return status === projectStatus.active || status === projectStatus.inEdit
}

/** The highest rights level that a user can be given. The lowest is 0. */
export const maxRightsLevel = 10

/** What a user may do beyond viewing. AET is alarms, events and trends. */
export interface Rights {
  commands: boolean
  aet: boolean
}

/** The rights of a level. They are not a ladder, and levels 4 to 10 act as 0. */
export function rightsOfLevel(level: number): Rights {
  return { commands: level === 1 || level === 2, aet: level === 2 || level === 3 }
}

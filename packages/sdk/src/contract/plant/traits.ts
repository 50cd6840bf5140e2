export const inProject = { access: 'projectAdmin' } as const
export const csv = { bytes: 'text/csv; charset=utf-8' }

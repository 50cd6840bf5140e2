import { projectStatus } from '@velin/sdk'
import type { ProjectChange } from './change.ts'

/** The first revision of a project: its own fields, and its maker as its admin. */
export async function saveFirstRecords(
  change: ProjectChange,
  {
    name,
    location = '',
    description = '',
  }: { name: string; location?: string; description?: string },
): Promise<void> {
  const { id, username } = change.actor
  await change.save('project', { id: 0, name, location, description, status: projectStatus.new })
  await change.save('member', { id, username, level: 0, extraConf: '', role: 'admin' })
}

import { compareDisplays } from '@velin/sdk/internal'
import type { Project } from '../project.ts'
import type { Head } from '../record-rows.ts'

/** The heads of a project's displays, in their order. */
export async function listDisplays(project: Project): Promise<Head<'display'>[]> {
  return (await project.list('display')).sort(compareDisplays)
}

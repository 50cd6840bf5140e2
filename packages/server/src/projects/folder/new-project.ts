import {
  InvalidFilesError,
  type NamedFile,
  nameKey,
  type Plan,
  readProjectFile,
  type Thing,
} from '@velin/sdk'
import { aboutHistory, aboutRecords, errorOf } from '@velin/sdk/internal'
import type { ProjectChange } from '../change.ts'
import type { ChangeJob } from '../changes/job.ts'
import type { Door } from '../changes/run-change.ts'
import { saveFirstRecords } from '../first-records.ts'

/**
 * A project that is not there yet, and the door to it. It comes to be in the transaction of its first
 * change, so a plan, a refusal or a crash leaves nothing behind.
 */
export async function newProjectOf(
  { services, actor }: ChangeJob,
  mainFile: NamedFile,
): Promise<{ name: string; door: Door }> {
  const { projects, settings } = services
  const reading = readProjectFile(mainFile, settings.limits)
  if (!reading.ok) throw new InvalidFilesError(reading.problems)
  const label = nameKey(reading.value.name.trim()).replace(/\s+/g, '_')
  if ((await projects.list()).some(({ label_key }) => label_key === nameKey(label))) {
    throw errorOf('duplicate', aboutRecords.databaseTaken({ name: label }))
  }
  const first = {
    intent: { actor, action: aboutHistory.addProject() },
    work: (change: ProjectChange) => saveFirstRecords(change, reading.value),
  }
  const door: Door = {
    look: (work) => projects.imagine(first, work),
    change: (intent, work) => projects.createAndChange(label, first, intent, work),
  }
  return { name: reading.value.name, door }
}

/** To whoever reads the plan, the project is added and not changed. */
export function showAsNew(plan: Plan, name: string): void {
  const isProject = ({ kind, exactKind }: Thing): boolean => kind === 'project' && !exactKind
  const changed = plan.differences.find(isProject)?.fields ?? []
  const fields = changed.map((line) => ({ ...line, action: 'add' as const, before: null }))
  plan.differences = [
    { kind: 'project', name, action: 'add', fields, omitted: 0 },
    ...plan.differences.filter((one) => !isProject(one)),
  ]
  plan.unchanged = plan.unchanged.filter((one) => !isProject(one))
}

import {
  type DutyKind,
  type DutyRecords,
  dutyFaults,
  dutyKinds,
  errorOf,
  type RecordKind,
} from '@velin/sdk/internal'
import type { ProjectChange } from '../change.ts'
import type { Project } from '../project.ts'

export function isDutyKind(kind: RecordKind): kind is DutyKind {
  return dutyKinds.some((one) => one === kind)
}

export async function readDutyRecords(project: Project): Promise<DutyRecords> {
  return {
    webhook: await project.list('webhook'),
    group: await project.list('group'),
    policy: await project.list('policy'),
  }
}

/** At the door: no policy may be left without one of its groups, and no group without a webhook. */
export async function assertDutyRecords(change: ProjectChange): Promise<void> {
  const touched = [...change.touched.values()]
  if (!touched.some(({ kind }) => isDutyKind(kind))) return
  const [fault] = dutyFaults(await readDutyRecords(change), {
    webhook: touched.flatMap(({ kind, before }) => (kind === 'webhook' && before) || []),
    group: touched.flatMap(({ kind, before }) => (kind === 'group' && before) || []),
  })
  if (fault) throw errorOf(fault.code, fault.message)
}

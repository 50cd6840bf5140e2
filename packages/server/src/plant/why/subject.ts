import { etalonOf, nameKey } from '@velin/sdk'
import {
  aboutTimeline,
  closestName,
  type DeviceFacts,
  type DeviceRecord,
  errorOf,
  verbatim,
  withNearest,
} from '@velin/sdk/internal'
import { namesEver, suggestible } from '../../projects/history/past-names.ts'
import { versionAt } from '../../projects/history/versions.ts'
import { noSuchName, noSuchRecord, type Project } from '../../projects/project.ts'

/** The device that is asked about. One that was deleted is as it last was. */
export interface Subject extends Omit<DeviceRecord, 'variables' | 'vanished'>, DeviceFacts {
  isDeleted?: true
}

/** Today's bearer of a name comes first, and then the last one that had it. */
async function idOf(project: Project, name: string): Promise<number> {
  const present = await project.idNamed('device', name)
  if (present !== undefined) return present
  const names = await namesEver(project, 'device')
  const former = names.findLast((one) => nameKey(one.name) === nameKey(name))
  if (former) return former.id
  const today = (await project.list('device')).map(({ shortname }) => shortname)
  const fault = verbatim(noSuchName('device', name).message)
  throw errorOf('not-found', withNearest(fault, closestName(name, suggestible(names, today))))
}

export async function findSubject(
  project: Project,
  { device, deviceId }: { device?: string; deviceId?: number },
): Promise<Subject> {
  if ((device === undefined) === (deviceId === undefined)) {
    throw errorOf('invalid', aboutTimeline.whichDevice())
  }
  const id = deviceId ?? (await idOf(project, device ?? ''))
  const head = await project.findHead('device', id)
  if (head) return head
  const removal = await project.lastChangeOf('device', id)
  const last = removal && (await versionAt(project, 'device', id, removal.number - 1))
  if (!last) throw noSuchRecord('device', id)
  const { variables, vanished: _vanished, ...fields } = last
  return {
    ...fields,
    etalon: etalonOf(variables),
    variableCount: variables.length,
    isDeleted: true,
  }
}

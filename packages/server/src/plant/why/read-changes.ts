import { isDeepStrictEqual } from 'node:util'
import { type DeviceFields, etalonOf } from '@velin/sdk'
import { type DeviceRecord, historyAction, modbusTargetOf } from '@velin/sdk/internal'
import { canonicalAddress } from '../../projects/addresses.ts'
import { undoneRevisions } from '../../projects/history/versions.ts'
import type { Project } from '../../projects/project.ts'
import { unpackRecord } from '../../projects/record-rows.ts'
import { peerOfLine } from '../protocols/modbus/line-facts.ts'
import { type Change, hostOf, type Setup, type Span } from './evidence.ts'

/** Each has to be unpacked whole, so only so many of a device's versions are looked at. */
const mostChanges = 40

export function setupOf(device: DeviceFields, etalon: number): Setup {
  const target = modbusTargetOf(device)
  const peer = target && peerOfLine(target.line)
  const reach = target && JSON.stringify([target.line, target.unit])
  return {
    identificator: device.identificator,
    etalon,
    ipAddress: canonicalAddress(device.ipAddress),
    ...(peer && reach && { line: { host: hostOf(peer), peer, reach } }),
  }
}

interface Version {
  record: DeviceRecord
  setup: Setup
}

function toVersion(body: Uint8Array | null | undefined): Version | undefined {
  if (!body) return undefined
  const record = unpackRecord('device', body)
  return { record, setup: setupOf(record, etalonOf(record.variables)) }
}

function changedFields(before?: Version, after?: Version): string[] {
  if (!before || !after) return []
  const old = new Map(Object.entries(before.record))
  const keys = Object.entries(after.record)
    .filter(([key, value]) => !isDeepStrictEqual(value, old.get(key)))
    .map(([key]) => (key === 'vanished' ? 'variables' : key))
  const isRelaid = before.setup.etalon !== after.setup.etalon
  return [...new Set(keys)].map((key) => (key === 'variables' && isRelaid ? 'layout' : key))
}

async function othersByRevision(
  project: Project,
  revisions: number[],
): Promise<Map<number, number>> {
  const rows = await project.db
    .selectFrom('record_version')
    .select(['revision', (eb) => eb.fn.countAll().as('touched')])
    .where('revision', 'in', revisions)
    .groupBy('revision')
    .execute()
  return new Map(rows.map(({ revision, touched }) => [revision, Number(touched) - 1]))
}

/**
 * The latest revisions of a device up to a window's end, oldest first. A cause may be much older
 * than its effect, so `isDeep` goes on before the window.
 */
export async function readChanges(
  project: Project,
  deviceId: number,
  window: Span,
  isDeep: boolean,
): Promise<{ changes: Change[]; isCut: boolean }> {
  const rows = await project.db
    .selectFrom('record_version')
    .innerJoin('revision', 'revision.number', 'record_version.revision')
    .select(['number', 'time', 'actor', 'action', 'message', 'undoes', 'body'])
    .where('kind', '=', 'device')
    .where('id', '=', deviceId)
    .where('time', '<=', Math.min(window.to, Number.MAX_SAFE_INTEGER))
    .orderBy('record_version.revision', 'desc')
    .limit(mostChanges + 1)
    .execute()
  const wanted = rows.slice(0, mostChanges).filter(({ time }) => isDeep || time >= window.from)
  if (wanted.length === 0) return { changes: [], isCut: false }
  const versions = rows.slice(0, wanted.length + 1).map(({ body }) => toVersion(body))
  const numbers = wanted.map(({ number }) => number)
  const others = await othersByRevision(project, numbers)
  const undone = await undoneRevisions(project)
  const changes = wanted.map(({ number, time, actor, action, message, undoes }, at): Change => {
    const [after, before] = [versions[at], versions[at + 1]]
    return {
      revision: number,
      time,
      author: actor,
      summary: historyAction(action),
      message,
      before: before?.setup,
      after: after?.setup,
      fields: changedFields(before, after),
      others: others.get(number) ?? 0,
      undoes,
      isUndone: undone.has(number),
    }
  })
  return { changes: changes.reverse(), isCut: (rows[mostChanges]?.time ?? -1) >= window.from }
}

import { randomBytes } from 'node:crypto'
import {
  aboutAuditActions,
  aboutAuditDetails,
  aboutPlant,
  errorOf,
  type Sentence,
  verbatim,
} from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import { audit } from '../../accounts/audit.ts'
import { keepNote } from '../notes/keep-note.ts'
import { type ControlKind, type Note, noteAt } from '../notes/note.ts'
import type { Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { type Controls, updateControls } from './control-table.ts'

type Acting = Scope & { caller: Actor }

function noteBy({ caller }: Acting, kind: ControlKind): Note {
  return noteAt(Date.now(), { kind, author: caller.username })
}

/** Changes a device's controls, and notes it in the audit trail and the device's timeline. */
async function changeControls(
  scope: Acting,
  deviceId: number,
  [action, note]: [Sentence, Note],
  change: (before: Controls) => Partial<Controls>,
  detailOf: (project: string) => Sentence = verbatim,
): Promise<void> {
  const { project, storage, events, caller } = scope
  const { shortname } = await project.head('device', deviceId)
  await updateControls(await openLive(scope), project.id, deviceId, change)
  await keepNote(scope, { project_id: project.id, device_id: deviceId }, note)
  await events.publish('controlsChanged', { projectId: project.id })
  await audit(storage.system, caller, action, shortname, detailOf((await project.fields()).name))
}

export async function setKey(
  scope: Acting,
  { id, key: given }: { id: number; key?: string },
): Promise<{ key: string }> {
  const key = given?.toLowerCase() ?? randomBytes(32).toString('hex')
  // No recording can have the new key, and unsigned datagrams may have pushed the order ahead.
  await changeControls(
    scope,
    id,
    [aboutAuditActions.gaveDeviceKey(), noteBy(scope, 'keySet')],
    (before) => ({
      signing_key: key,
      resets: before.resets + Number(before.signing_key !== key),
    }),
  )
  return { key }
}

export function removeKey(scope: Acting, id: number): Promise<void> {
  const action = aboutAuditActions.removedDeviceKey()
  return changeControls(scope, id, [action, noteBy(scope, 'keyRemoved')], () => ({
    signing_key: null,
  }))
}

export function resetSequence(scope: Acting, id: number): Promise<void> {
  const action = aboutAuditActions.resetDeviceSequence()
  return changeControls(scope, id, [action, noteBy(scope, 'reset')], ({ resets }) => ({
    resets: resets + 1,
  }))
}

export function takeOutOfService(
  scope: Acting,
  { id, reason, until }: { id: number; reason: string; until: Date },
): Promise<void> {
  if (until.getTime() <= Date.now()) throw errorOf('invalid', aboutPlant.endInPast())
  const facts = { kind: 'outOfService', author: scope.caller.username, reason } as const
  return changeControls(
    scope,
    id,
    [aboutAuditActions.tookDeviceOutOfService(), noteAt(Date.now(), facts, until.getTime())],
    () => ({ out_until: until.getTime(), out_reason: reason, out_by: scope.caller.username }),
    (project) => aboutAuditDetails.outOfService({ project, reason, time: until.toISOString() }),
  )
}

export function returnToService(scope: Acting, id: number): Promise<void> {
  const action = aboutAuditActions.returnedDeviceToService()
  return changeControls(scope, id, [action, noteBy(scope, 'inService')], () => ({
    out_until: null,
  }))
}

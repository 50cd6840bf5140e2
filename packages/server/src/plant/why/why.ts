import type { Diagnosis } from '@velin/sdk'
import { day } from '../../platform/time.ts'
import { readStatus } from '../devices/device-status.ts'
import type { Scope } from '../scope.ts'

/** Why a device is not heard, with its timeline. */
export async function why(
  scope: Scope,
  { device = '', deviceId }: { device?: string; deviceId?: number; around?: Date },
): Promise<Diagnosis> {
  const { project } = scope
  const head = await project.head('device', deviceId ?? (await project.named('device', device)).id)
  const { state, lastMessage, sender } = await readStatus(scope, head.id)
  const [from, to] = [new Date(Date.now() - day), new Date()]
  const states = { online: 'heard', stale: 'silent' } as const
  return {
    project: (await project.fields()).name,
    projectId: project.id,
    device: head.shortname,
    deviceId: head.id,
    state: state === 'online' || state === 'stale' ? states[state] : state,
    lastMessage,
    timeout: head.timeout,
    findings: [{ kind: 'unrecorded', certainty: 'unknown', from: lastMessage ?? from, mends: [] }],
    from,
    to,
    timeline: lastMessage
      ? [{ key: 'last', kind: 'lastMessage', time: lastMessage, address: sender ?? '' }]
      : [],
    isCut: false,
  }
}

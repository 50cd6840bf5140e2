import { ownRecipientsOf } from '../../domain/duty/own-recipients.ts'
import { isComputed } from '../../domain/expressions/computed.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import type { DeviceRecord } from '../../domain/records/records.ts'
import { trendCodesOf } from '../../domain/records/references.ts'
import { definitionKinds, fullVariableName, type StoredVariable } from '../../domain/variable.ts'
import { etalonOf, formatEtalon } from '../../protocols/udp/etalon.ts'
import type { Consequence } from '../../wire/changes.ts'
import { fewNames } from '../renames/lookalikes.ts'
import type { ExactKind } from './plan-text.ts'

/** The numbers of the active SMS set, before and after a change. */
export interface ActiveNumbers {
  before: string[]
  after: string[]
}

/** What a change takes away from a device. */
export interface DeviceLosses {
  consequences: Consequence[]
  /** The keys of the variables that are gone. */
  variables: Set<string>
  /** The Codes of the trends that are gone or switched off. */
  trends: number[]
}

/** Those whom an alarm's own settings tell. */
export function recipientsOf(
  alarm: StoredVariable,
  device: DeviceRecord,
  activeSet: string[],
): string[] {
  const { numbers, addresses } = ownRecipientsOf(alarm, device, activeSet)
  return [...new Set([...numbers, ...addresses])]
}

/** What follows for a device's own definitions when it changes, or is removed. */
export function lossesOf(
  before: DeviceRecord,
  after: DeviceRecord | undefined,
  active: ActiveNumbers,
): DeviceLosses {
  const losses: DeviceLosses = { consequences: [], variables: new Set(), trends: [] }
  const survivors = byNameKey(after?.variables ?? [], ({ name }) => name)
  for (const old of before.variables) {
    const fresh = survivors.get(nameKey(old.name))
    const note = (
      kind: Consequence['kind'],
      detail: string[] = [],
      exactKind?: ExactKind,
    ): void => {
      const subject = fullVariableName(before.shortname, old.name)
      losses.consequences.push({
        kind,
        ...(exactKind && { exactKind }),
        subject,
        detail: detail.join(', '),
      })
    }
    if (!fresh) {
      losses.variables.add(nameKey(old.name))
      const defined = definitionKinds.filter((kind) => old[kind])
      if (defined.length > 0) note('definitionDropped', defined)
    }
    if (old.trend && !fresh?.trend && old.codes?.trend) losses.trends.push(old.codes.trend)
    if (!old.alarm) continue
    if (after && fresh?.alarm) {
      const staying = recipientsOf(fresh, after, active.after)
      const lost = recipientsOf(old, before, active.before).filter((one) => !staying.includes(one))
      if (lost.length > 0) note('recipientsLost', lost)
      if (fresh.suppressWhen && fresh.suppressWhen !== old.suppressWhen) {
        note('recipientsLost', [fresh.suppressWhen], 'alarmSuppressed')
      }
    } else {
      note('alarmSilenced')
    }
  }
  return losses
}

/**
 * The trends whose samples no name leads to afterwards. Those of a variable that only leaves the
 * files stay within reach, with its definitions.
 */
export async function recordingsLost(
  before: DeviceRecord,
  after: DeviceRecord | undefined,
  wasHeard: (deviceId: number) => Promise<boolean>,
): Promise<Consequence[]> {
  const staying = new Set(after && trendCodesOf(after))
  const lost = [...before.variables, ...before.vanished].filter(
    ({ codes }) => codes?.trend && !staying.has(codes.trend),
  )
  // A computed variable is sampled though its device is never heard.
  const recorded = lost.length > 0 && (await wasHeard(before.id)) ? lost : lost.filter(isComputed)
  if (recorded.length === 0) return []
  const detail = fewNames(recorded.map(({ name }) => name))
  return [
    { kind: 'presetTrendLost', exactKind: 'recordingsLost', subject: before.shortname, detail },
  ]
}

/** The two etalons, as `0xD6006D05 → 0x1C291CA3`, when a change gives a device another layout. */
export function etalonChange(before: DeviceRecord, after: DeviceRecord): string | undefined {
  const [old, fresh] = [etalonOf(before.variables), etalonOf(after.variables)]
  return old === fresh ? undefined : `${formatEtalon(old)} → ${formatEtalon(fresh)}`
}

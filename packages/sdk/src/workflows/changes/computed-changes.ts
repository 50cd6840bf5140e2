import { isComputed, readsOthers } from '../../domain/expressions/computed.ts'
import { ExpressionEdits, type Verdict } from '../../domain/expressions/edits.ts'
import { inputKey, inputName } from '../../domain/expressions/names.ts'
import { type Computed, computedOf, type DeviceLookup } from '../../domain/expressions/project.ts'
import type { Unreadable } from '../../domain/expressions/unreadable.ts'
import { nameKey } from '../../domain/names.ts'
import { isText } from '../../domain/raw-value.ts'
import type { DeviceFacts, DeviceRecord } from '../../domain/records/device.ts'
import type { Records } from '../../domain/records/records.ts'
import { fullVariableName } from '../../domain/variable.ts'
import { aboutExpressions } from '../../sentences/catalogues/expressions.ts'
import type { Consequence } from '../../wire/changes.ts'
import { computedAmong, writtenVariables } from './written-variables.ts'

const commandWarningsInPlan = 100

type Outline = Pick<DeviceRecord, 'shortname'> & Partial<DeviceFacts>

/** The keys of the variables that gave a number and no longer do. */
function numbersLost({ variables: old }: DeviceRecord, { variables }: DeviceRecord): Set<string> {
  const isSameAt = ({ name, type }: (typeof old)[number], index: number): boolean =>
    variables[index]?.name === name && variables[index].type === type
  if (old.every(isSameAt)) return new Set()
  const lost = new Set(old.filter(({ type }) => !isText(type)).map(({ name }) => nameKey(name)))
  for (const { name, type } of variables) if (!isText(type)) lost.delete(nameKey(name))
  return lost
}

/** What a change does to a project's computed variables. With none, it reads nothing. */
export class ComputedChanges {
  /** Whether an expression may newly name this variable although it gives no number. */
  mayLack: (key: string) => boolean = () => false
  readonly #edits = new ExpressionEdits()
  /** The keys of the devices that have expressions. */
  readonly #readers = new Set<string>()
  /** By device. `all` stands for one that is removed. */
  readonly #lost = new Map<string, Set<string> | 'all'>()
  readonly #newlyComputed = new Set<string>()
  /** The variables that each changed display offers to write. */
  readonly #commands = new Map<string, string[]>()

  constructor(devices: readonly Outline[]) {
    for (const { shortname, computedCount, suppressionCount } of devices) {
      if (computedCount || suppressionCount) this.#readers.add(nameKey(shortname))
    }
  }

  /** Among renames every expression is judged, since a new name may be one that it lacked. */
  note(before?: DeviceRecord, after?: DeviceRecord, isAmongRenames = false): void {
    const key = nameKey((after ?? before)?.shortname ?? '')
    const lost = before && (after ? numbersLost(before, after) : 'all')
    if (lost === 'all' || lost?.size) this.#lost.set(key, lost)
    if (!after?.variables.some(readsOthers)) return
    this.#edits.note(before, after, isAmongRenames)
    this.#readers.add(key)
    const keysOf = (device?: DeviceRecord): string[] =>
      (device?.variables ?? []).filter(isComputed).map(({ name }) => `${key}.${nameKey(name)}`)
    const known = new Set(keysOf(before))
    for (const one of keysOf(after)) if (!known.has(one)) this.#newlyComputed.add(one)
  }

  noteDisplay({ name, elements }: Records['display']): void {
    this.#commands.set(name, writtenVariables(elements))
  }

  /** The commands that this change leaves on computed variables. It may read every display. */
  async commandWarnings(
    devices: DeviceLookup,
    displays: AsyncIterable<Records['display']>,
  ): Promise<string[]> {
    if (this.#readers.size === 0) return []
    const commands = new Map(this.#commands)
    for await (const { name, elements } of this.#newlyComputed.size > 0 ? displays : []) {
      const isNew = (variable: string): boolean => this.#newlyComputed.has(nameKey(variable))
      if (!commands.has(name)) commands.set(name, writtenVariables(elements).filter(isNew))
    }
    const pick = computedAmong(devices)
    const warnings: string[] = []
    for (const [display, variables] of commands) {
      for (const name of await pick(variables)) {
        if (warnings.length === commandWarningsInPlan) return warnings
        warnings.push(aboutExpressions.commandOnComputed({ display, name }))
      }
    }
    return warnings
  }

  /** What is wrong with the expressions that the change writes. */
  judge(devices: DeviceLookup): Promise<Verdict> {
    return this.#edits.judge(devices, ({ reader, input }) =>
      this.mayLack(inputKey(input, reader.shortname)),
    )
  }

  /** The computed variables that are left with no value, also by way of others, and their alarms. */
  async consequences(devices: DeviceLookup, excused: Unreadable[]): Promise<Consequence[]> {
    if (this.#lost.size + excused.length === 0) return []
    const readersOf = new Map<string, Computed[]>()
    const lostInputs = new Map<string, string>()
    for (const { reader, input } of excused) {
      lostInputs.set(inputKey(input, reader.shortname), inputName(input, reader.shortname))
    }
    for (const deviceKey of this.#readers) {
      const device = await devices.find(deviceKey)
      for (const reader of device ? computedOf(device) : []) {
        for (const input of reader.inputs) {
          const key = inputKey(input, reader.shortname)
          const readers = readersOf.get(key) ?? []
          if (readers.at(-1) !== reader) readers.push(reader)
          readersOf.set(key, readers)
          const source = input.device ?? reader.shortname
          const lost = this.#lost.get(nameKey(source))
          if (lost !== 'all' && !lost?.has(nameKey(input.name))) continue
          lostInputs.set(key, fullVariableName(source, input.name))
        }
      }
    }
    return consequencesOf(lostInputs, readersOf)
  }
}

/** `lostInputs` has full names by their keys, and grows by each variable that is left no value. */
function consequencesOf(
  lostInputs: Map<string, string>,
  readersOf: ReadonlyMap<string, Computed[]>,
): Consequence[] {
  const found: Consequence[] = []
  for (const [key, detail] of lostInputs) {
    for (const { key: readerKey, fullName: subject, variable, setting } of readersOf.get(key) ??
      []) {
      if (setting === 'suppressWhen') {
        if (variable.alarm)
          found.push({ kind: 'bindingBroken', exactKind: 'suppressionLost', subject, detail })
        continue
      }
      found.push({ kind: 'bindingBroken', exactKind: 'inputLost', subject, detail })
      if (lostInputs.has(readerKey)) continue
      lostInputs.set(readerKey, subject)
      if (variable.alarm) found.push({ kind: 'alarmSilenced', subject, detail: '' })
    }
  }
  return found
}

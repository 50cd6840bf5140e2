import { aboutExpressions } from '../../sentences/catalogues/expressions.ts'
import type { Sentence } from '../../sentences/keys.ts'
import { byNameKey, nameKey } from '../names.ts'
import { isText } from '../raw-value.ts'
import { readsOthers } from './computed.ts'
import { type Cycle, cyclesFrom } from './cycles.ts'
import { nameMeant } from './meant.ts'
import { inputKey, inputName, operandOf } from './names.ts'
import { expressionFault } from './parse.ts'
import {
  type Computed,
  type DeviceLookup,
  expressionSettingsOf,
  inputsOf,
  type ReadDevice,
  toComputed,
} from './project.ts'
import { faultAt } from './refusal.ts'
import { type Unreadable, unreadableInputs } from './unreadable.ts'

/** Why an expression is refused. */
export interface ComputedFault {
  reader: Computed
  cause: Sentence
}

/** What the edits of a change come to. */
export interface Verdict {
  faults: ComputedFault[]
  /** Inputs that are newly named and give no number, but were excused. */
  excused: Unreadable[]
}

/** Looking for the name that was meant reads a whole device. */
const faultsWithAdvice = 50
const namesInCycle = 100

async function unreadableCause(
  { reader, input, why }: Unreadable,
  devices: DeviceLookup | undefined,
): Promise<Sentence> {
  const name = inputName(input, reader.shortname)
  if (why === 'text') return aboutExpressions.textInput({ name })
  const cause =
    why === 'noDevice'
      ? aboutExpressions.noDevice({ name, device: input.device ?? '' })
      : aboutExpressions.noVariable({ name })
  const meant = devices && (await nameMeant(input, reader, devices))
  return meant ? aboutExpressions.perhaps({ cause, meant: operandOf(meant) }) : cause
}

/** A cycle is told from a variable that was edited, since that is where it can be mended. */
function cycleFault(cycle: Cycle, edited: ReadonlyMap<string, unknown>): ComputedFault[] {
  const at = cycle.findIndex(({ reader }) => edited.has(reader.key))
  const first = cycle[at]
  if (!first) return []
  const names = [...cycle.slice(at), ...cycle.slice(0, at)].map(({ reader }) => reader.fullName)
  const more = names.length > namesInCycle ? [`… (${names.length})`] : []
  const path = [...names.slice(0, namesInCycle), ...more, first.reader.fullName].join(' → ')
  const { fault } = faultAt(first.input.position, aboutExpressions.cycle({ path }))
  return [{ reader: first.reader, cause: fault }]
}

function ownFaults(reader: Computed): ComputedFault[] {
  const { type, [reader.setting]: expression = '' } = reader.variable
  const cause =
    reader.setting === 'expression' && isText(type)
      ? aboutExpressions.textResult({ type })
      : reader.inputs.length === 0 && expressionFault(expression)
  return cause ? [{ reader, cause }] : []
}

/**
 * The expressions that one change writes. They are judged together at its end, so devices may read
 * one another in any order. What the change leaves as it was is never held against it.
 */
export class ExpressionEdits {
  /** By the key of the variable, each with the expression that it had. */
  readonly #edits = new Map<string, { reader: Computed; former: string | undefined }>()

  /** Takes a device as it was and as it is written. */
  note(before: ReadDevice | undefined, after: ReadDevice, isAllJudged = false): void {
    const computed = after.variables.filter(readsOthers)
    if (computed.length === 0) return
    const known = byNameKey(before?.variables.filter(readsOthers) ?? [], ({ name }) => name)
    for (const variable of computed) {
      const old = known.get(nameKey(variable.name))
      for (const setting of expressionSettingsOf(variable)) {
        const isSame = old?.[setting] === variable[setting] && old?.type === variable.type
        if (isSame && !isAllJudged) continue
        const reader = toComputed(after.shortname, variable, setting)
        this.#edits.set(reader.key, { reader, former: old?.[setting] })
      }
    }
  }

  /** Leaves what was noted so far unjudged. */
  clear(): void {
    this.#edits.clear()
  }

  /** An input that was removed from under an expression need not be mended by its next edit. */
  #withoutFormer(unreadable: Unreadable[]): Unreadable[] {
    const formerKeys = new Map<Computed, Set<string>>()
    return unreadable.filter(({ reader, input }) => {
      const keysOf = (expression?: string) =>
        new Set(inputsOf(expression).map((one) => inputKey(one, reader.shortname)))
      const keys = formerKeys.get(reader) ?? keysOf(this.#edits.get(reader.key)?.former)
      formerKeys.set(reader, keys)
      return !keys.has(inputKey(input, reader.shortname))
    })
  }

  /** Judges the edits against the project as the change leaves it. */
  async judge(
    devices: DeviceLookup,
    isExcused: (input: Unreadable) => boolean = () => false,
  ): Promise<Verdict> {
    const readers = [...this.#edits.values()].map(({ reader }) => reader)
    const faults = readers.flatMap(ownFaults)
    const excused: Unreadable[] = []
    for (const one of this.#withoutFormer(await unreadableInputs(readers, devices))) {
      if (isExcused(one)) {
        excused.push(one)
        continue
      }
      const cause = await unreadableCause(
        one,
        faults.length < faultsWithAdvice ? devices : undefined,
      )
      faults.push({ reader: one.reader, cause: faultAt(one.input.position, cause).fault })
    }
    const cycles = await cyclesFrom(readers, devices)
    const all = [...faults, ...cycles.flatMap((cycle) => cycleFault(cycle, this.#edits))]
    const ranks = new Map(readers.map(({ key }, rank) => [key, rank]))
    const rankOf = ({ reader }: ComputedFault): number => ranks.get(reader.key) ?? 0
    return { faults: all.sort((a, b) => rankOf(a) - rankOf(b)), excused }
  }
}

import { isComputed, type RawValue } from '@velin/sdk'
import type { StoredVariable } from '@velin/sdk/internal'
import type { Missing } from '../devices/unread-watch.ts'
import type { RecordedDevice } from '../runtime/journal.ts'
import type { Monitor } from '../runtime/monitor.ts'
import type { Recorder } from '../runtime/recorder.ts'
import { periodStart } from '../trends/sampling.ts'
import { LastValues } from '../values/last-values.ts'
import type { Reading } from '../values/reading.ts'
import { joinLists, type ListedValues, type PackedList } from '../values/stored-values.ts'
import { listIdOf, sentKey, type VariableList } from '../values/variable-list.ts'
import type { Formula, Outlet } from './cells.ts'
import { states } from './cells.ts'
import { isLacking } from './lack.ts'
import { type Defined, withPrograms } from './program.ts'

/** One device's computed variables: their last values, and their way to alarms, events and trends. */
export class ComputedValues implements Outlet, ListedValues {
  /** What the device's record has, which the next graph is built from. */
  defined: readonly Defined[] = []
  /** What the present graph has, or what was stored before there is one. */
  list: VariableList
  values: LastValues
  formulas: readonly Formula[] = []
  readonly #device: RecordedDevice
  readonly #recorder: Recorder
  readonly #monitor: Monitor
  /** Those with something to do as time passes. */
  #timed: readonly Formula[] = []
  /** One object for all, since thousands are published each second. */
  readonly #reading: Reading = { variable: 0, raw: 0, time: 0, quality: 'good' }
  #isRecorded = true
  #joined: { reported: PackedList; list: PackedList } | undefined

  constructor(device: RecordedDevice, monitor: Monitor, recorder: Recorder, stored: ListedValues) {
    this.#device = device
    this.#recorder = recorder
    this.#monitor = monitor
    this.list = stored.list
    this.values = stored.values
  }

  /** Whether the device has computed variables, or had when it was last stored. */
  get isUsed(): boolean {
    return this.defined.length > 0 || this.list.length > 0
  }

  define(variables: readonly StoredVariable[]): void {
    this.defined = withPrograms(variables.filter(isComputed), 'expression', this.defined)
  }

  /** The good values that it holds, by the key of their name. */
  goodValues(): Map<string, RawValue> {
    const found = new Map<string, RawValue>()
    for (const [index, variable] of this.list.entries()) {
      const value = this.values.at(index)
      if (value?.quality === 'good') found.set(sentKey(variable), value.raw)
    }
    return found
  }

  withdraw(formula: Formula, now: number): void {
    this.#monitor.withdraw(formula.index, now)
  }

  /** Takes the formulas of a new graph, which are worked out but not yet published. */
  adopt(formulas: readonly Formula[], now: number): void {
    const variables = formulas.map(({ variable }) => variable)
    const isRelisted = listIdOf(variables) !== listIdOf(this.list)
    if (isRelisted) {
      this.list = variables.map(({ name, type, sentAs }) => ({ name, type, sentAs }))
      this.#joined = undefined
      this.#recorder.touchList(this.#device)
    }
    this.formulas = formulas
    this.values = new LastValues(formulas.length)
    this.#timed = formulas.filter(
      ({ variable: { alarm, delay, trend } }) => trend || (alarm && delay),
    )
    this.storeAll(now)
    this.#monitor.define(variables)
    this.#monitor.place(() => variables, this.values)
    for (const formula of formulas) {
      if (formula.state === states.good) formula.lastGood ??= formula.raw
      this.#monitor.continueFrom(formula.index, formula.lastGood)
    }
  }

  /** Stores every value, and judges none. */
  storeAll(now: number): void {
    for (const formula of this.formulas) {
      formula.openPeriod = periodStart(now, formula.variable.period ?? 1)
      this.#store(formula, now)
    }
  }

  willChange(formula: Formula, now: number): void {
    if (formula.hasTrend) this.#closePeriod(formula, now)
  }

  /** `time` is that of the alarm or event that it may cause. */
  publish(formula: Formula, now: number, time = formula.age?.time ?? now): void {
    const reading = this.#store(formula, now)
    if (!formula.isGood(now)) {
      this.#monitor.interrupt(formula.index)
      return
    }
    formula.lastGood = formula.raw
    reading.time = time
    this.#monitor.observeOne(reading, now)
  }

  #store(formula: Formula, now: number): Reading {
    const { index, state, raw, age } = formula
    const reading = this.#reading
    reading.variable = index
    reading.raw = raw
    reading.time = age?.time ?? now
    reading.quality = state === states.good ? 'good' : 'bad'
    const heardAt = state === states.unknown ? 0 : (age?.heardAt ?? now)
    this.values.put(index, reading, heardAt, age?.timeout ?? Infinity)
    formula.valuelessSince = state === states.good ? undefined : (formula.valuelessSince ?? now)
    if (this.#isRecorded) this.#recorder.touch(this.#device)
    this.#isRecorded = false
    return reading
  }

  /** The list that is stored for the device, while it reports these variables. */
  listWith(reported: PackedList): PackedList {
    if (this.#joined?.reported !== reported)
      this.#joined = { reported, list: joinLists(reported, this.list) }
    return this.#joined.list
  }

  /** Its values, for a write. The next change asks for another. */
  record(): LastValues {
    this.#isRecorded = true
    return this.values
  }

  /** Those whose alarm cannot come. */
  lacking(wasMissing: (name: string) => boolean, now: number): Missing[] {
    return this.formulas
      .filter((formula) => formula.variable.alarm)
      .filter((formula) => isLacking(formula, wasMissing(formula.variable.name), now))
      .map(({ variable, state }) => ({ variable, isBad: state === states.bad }))
  }

  /** A stale value ends its delay, and a steady one is still sampled. */
  tick(now: number): void {
    for (const formula of this.#timed) {
      this.willChange(formula, now)
      if (!formula.isGood(now)) this.#monitor.interrupt(formula.index)
    }
  }

  /**
   * A period in which no input was heard takes the value that stood at its end. Waiting so long
   * keeps a sample in step with those of its inputs, which are the first of their period.
   */
  #closePeriod(formula: Formula, now: number): void {
    const ended = formula.openPeriod
    const start = periodStart(now, formula.variable.period ?? 1)
    if (start <= ended) return
    formula.openPeriod = start
    if (formula.state === states.unknown) return
    const raw = formula.isGood(start - 1) ? formula.raw : undefined
    this.#monitor.fillPeriod(formula.index, raw, ended, now)
  }
}

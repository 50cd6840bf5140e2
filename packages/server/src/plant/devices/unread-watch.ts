import type { DeviceFields } from '@velin/sdk'
import { isComputed } from '@velin/sdk'
import { peerOf, protocolOf, renamesBetween, type StoredVariable } from '@velin/sdk/internal'
import { second } from '../../platform/time.ts'
import type { LastValue, LastValues } from '../values/last-values.ts'
import { placesIn, type VariableList } from '../values/variable-list.ts'
import { type Unread, unreadNamed } from './unread.ts'

/** A variable that has had no value for its device's timeout. */
export interface Missing {
  variable: StoredVariable
  isBad: boolean
}

/** What the watch is told of a device that is heard. Times are milliseconds. */
export interface Hearing {
  values: LastValues
  lastMessage: number
  timeout: number
  /** The computed variables that are missing, which follows from what `lacks` says of the others. */
  computed(wasMissing: (name: string) => boolean): Missing[]
}

function namesOf(missing: readonly Missing[]): Set<string> {
  return new Set(missing.map(({ variable }) => variable.name))
}

function isBad({ quality, raw }: LastValue): boolean {
  return quality === 'bad' || (typeof raw === 'number' && !Number.isFinite(raw))
}

/**
 * Finds the variables that make a device partly read: those that a poll no longer brings, and those
 * with an alarm that stay bad. Time counts up to the last message, so that a device which falls
 * silent as a whole is never partly read first.
 */
export class UnreadWatch {
  unread: Unread | undefined
  #variables: StoredVariable[] = []
  #watched: { variable: StoredVariable; index: number }[] = []
  #isPolled = false
  /** From when its variables could have been read. */
  #expectedFrom: number
  #checkedAt: number
  #badSince = new Map<string, number>()
  #missing: Set<string>
  #missingComputed: StoredVariable[] = []
  /** After a restart, more were missing than were stored by name. */
  #isUnsure: boolean

  constructor(stored: Unread | undefined, now: number) {
    this.unread = stored
    this.#missing = new Set(stored?.first.map(({ name }) => name))
    this.#isUnsure = (stored?.count ?? 0) > this.#missing.size
    this.#expectedFrom = now
    this.#checkedAt = now
  }

  /** Whether the server asks for the device's values, and so knows that all should come. */
  get isPolled(): boolean {
    return this.#isPolled
  }

  /** What was missing or bad is so under its new name too, and is no news. Call `define` next. */
  followRenames(variables: readonly StoredVariable[]): void {
    if (this.#missing.size + this.#badSince.size === 0) return
    const known = [...new Set([...this.#variables, ...this.#missingComputed])]
    const names = new Map(renamesBetween(known, variables).map(({ from, to }) => [from, to]))
    const follow = (name: string): string => names.get(name) ?? name
    this.#missing = new Set([...this.#missing].map(follow))
    this.#badSince = new Map([...this.#badSince].map(([name, since]) => [follow(name), since]))
    this.#missingComputed = variables.filter((one) => isComputed(one) && this.lacks(one.name))
  }

  /** A variable with no usable address was warned of, and counts only if it has an alarm. */
  define(fields: DeviceFields, variables: readonly StoredVariable[]): void {
    const { addressFault } = protocolOf(fields)
    this.#isPolled = peerOf(fields) !== undefined
    this.#variables = variables.filter((one) => one.alarm || (this.#isPolled && !addressFault(one)))
  }

  /** Finds the variables among those that are reported. */
  place(reported: () => VariableList): void {
    const places = this.#variables.length > 0 ? placesIn(reported(), this.#variables) : []
    this.#watched = this.#variables.flatMap((variable, at) =>
      places[at] ? { variable, index: places[at].index } : [],
    )
  }

  get expectedFrom(): number {
    return this.#expectedFrom
  }

  lacks(name: string): boolean {
    return this.#missing.has(name)
  }

  /** Nothing is missing, as far as anybody knows. */
  forget(): void {
    this.unread = undefined
    this.#missing.clear()
    this.#isUnsure = false
  }

  /** Each variable has a whole timeout from now, unless it is missing already. */
  expectFrom(now: number): void {
    this.#expectedFrom = now
  }

  /** A check reads every watched value, so there is one a second at most. */
  isDue(now: number): boolean {
    return now - this.#checkedAt >= second
  }

  /** `isWorse` says that one is missing which was not at the last check. */
  check(hearing: Hearing, now: number): { missing: Missing[]; isWorse: boolean } {
    const before = this.#missing
    const wasMissing = (name: string): boolean => this.#isUnsure || before.has(name)
    const sent = this.#find(hearing, wasMissing)
    this.#missing = namesOf(sent)
    const computed = hearing.computed(wasMissing)
    this.#missingComputed = computed.map(({ variable }) => variable)
    const missing = [...sent, ...computed]
    const names = namesOf(missing)
    const isWorse = ![...names].every(wasMissing)
    this.#isUnsure &&= hearing.lastMessage - this.#expectedFrom < hearing.timeout
    this.#missing = names
    this.#checkedAt = now
    const first = missing
      .slice(0, unreadNamed)
      .map(({ variable, isBad }) => ({ name: variable.name, isBad }))
    const since = this.unread?.since ?? now
    this.unread = missing.length > 0 ? { since, count: missing.length, first } : undefined
    return { missing, isWorse }
  }

  /** The clock was set by so much. */
  followClock(by: number): void {
    this.#expectedFrom += by
    this.#checkedAt += by
    for (const [name, since] of this.#badSince) this.#badSince.set(name, since + by)
  }

  #find(
    { values, lastMessage, timeout }: Hearing,
    wasMissing: (name: string) => boolean,
  ): Missing[] {
    const missing: Missing[] = []
    const badSince = new Map<string, number>()
    for (const { variable, index } of this.#watched) {
      const { name } = variable
      const value = values.at(index)
      const heardAt = value?.heardAt ?? 0
      if (value && variable.alarm && isBad(value)) {
        const since = this.#badSince.get(name) ?? Math.max(heardAt, this.#expectedFrom)
        badSince.set(name, since)
        if (wasMissing(name) || lastMessage - since >= timeout)
          missing.push({ variable, isBad: true })
      } else if (this.#isPolled) {
        const isLate = lastMessage - Math.max(heardAt, this.#expectedFrom) >= timeout
        const staysAway = wasMissing(name) && heardAt < this.#checkedAt
        if (isLate || staysAway) missing.push({ variable, isBad: false })
      }
    }
    this.#badSince = badSince
    return missing
  }
}

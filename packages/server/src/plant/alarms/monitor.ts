import {
  bounds,
  type DataType,
  fullVariableName,
  type RawValue,
  type StoredVariable,
  shorten,
  shownValue,
} from '@velin/sdk'
import { firstWhere, type Image } from '../protocols/udp/image.ts'
import { type Layout, placesIn } from '../protocols/udp/layout.ts'
import { isAlarmOn, isEvent, periodStart } from './condition.ts'

/** What an alarm or an event is about. Code 0, with no variable, is a device's silence. */
export interface Subject {
  code: number
  variable: string | null
  description: string
  unit: string
}

/** Whom an alarm is sent to. With `sms` but no number, it is the project's active SMS set. */
export interface Audience {
  sms: boolean
  smsNumbers: string[]
  mailAddresses: string[]
}

export interface WatchedAlarm extends Subject {
  audience: Audience
}

export type Shown = number | string | null

/** Where a monitor reports what it finds. */
export interface Findings {
  alarm(alarm: WatchedAlarm, isOn: boolean, value: Shown, time: number): void
  event(subject: Subject, previous: Shown, value: Shown, time: number): void
  sample(code: number, raw: number, periodStart: number, time: number): void
}

/** A variable with at least one active definition. */
interface Point {
  variable: StoredVariable
  offset: number
  type: DataType
  last: RawValue | undefined
  /** The start of the last period that has its sample. */
  sampled: number
}

/** Turns one device's values into alarms, events and trend samples. */
export class Monitor {
  readonly #findings: Findings
  #shortname = ''
  #watched: StoredVariable[] = []
  /** In the order of the image. */
  #points: Point[] = []
  /** Whether each alarm that has ever been raised is on, by Code. */
  readonly #alarms: Map<number, boolean>
  /** Alarms whose condition holds and whose delay is running, by Code. */
  readonly #waiting = new Map<number, { since: number; point: Point }>()

  constructor(findings: Findings, alarms: Map<number, boolean>) {
    this.#findings = findings
    this.#alarms = alarms
  }

  /** Takes new definitions. Call `place` next. */
  define(shortname: string, variables: readonly StoredVariable[]): void {
    this.#shortname = shortname
    this.#watched = variables.filter(({ alarm, event, trend }) => alarm || event || trend)
  }

  /** Finds the watched variables in an image, whose values count as already seen. */
  place(layout: Layout, image: Image): void {
    const places = this.#watched.length > 0 ? placesIn(layout, this.#watched) : []
    this.#points = this.#watched.flatMap((variable, index) => {
      const place = places[index]
      if (!place) return []
      const arrival = image.arrivalAt(place.offset)
      const last = arrival && image.read(place.offset, place.type, arrival)
      return { variable, offset: place.offset, type: place.type, last, sampled: -1 }
    })
    this.#points.sort((a, b) => a.offset - b.offset)
    for (const [code, waiting] of this.#waiting) {
      const point = this.#points.find(
        ({ variable }) => variable.alarm && variable.codes?.alarm === code,
      )
      if (point) waiting.point = point
      else this.#waiting.delete(code)
    }
  }

  /** The active alarm definitions, by Code. */
  definedAlarms(): Map<number, WatchedAlarm> {
    const alarms = this.#watched.filter(({ alarm }) => alarm).map((each) => this.#alarmOf(each))
    return new Map(alarms.map((alarm) => [alarm.code, alarm]))
  }

  /** Judges the alarms anew by those values that arrived at `since` or later. */
  review(image: Image, since: number, now: number): void {
    for (const point of this.#points) {
      const isFresh = (image.arrivalAt(point.offset)?.time ?? -1) >= since
      if (point.variable.alarm && isFresh) this.#judge(point, now)
    }
  }

  /** Looks at the variables in a part of the image that has just arrived. */
  observe(image: Image, from: number, to: number, now: number): void {
    const points = this.#points
    const arrival = points.length > 0 && image.arrivalAt(from)
    if (!arrival) return
    for (let index = firstWhere(points, ({ offset }) => offset >= from); ; index++) {
      const point = points[index]
      if (!point || point.offset >= to) return
      const { variable, last } = point
      const raw = image.read(point.offset, point.type, arrival)
      if (typeof raw === 'number' && !Number.isFinite(raw)) continue
      point.last = raw
      if (variable.alarm) this.#judge(point, now)
      if (variable.event && last !== undefined && raw !== last)
        this.#noteChange(point, last, raw, now)
      if (variable.trend && typeof raw !== 'string') this.#sample(point, raw, now)
    }
  }

  /** Raises the alarms whose delay is over. The value of a silent device raises none. */
  tick(now: number, isSilent: boolean): void {
    if (this.#waiting.size === 0) return
    if (isSilent) this.#waiting.clear()
    for (const { point } of this.#waiting.values()) this.#judge(point, now)
  }

  /** The clock was set by so much. A delay keeps what it has left. */
  followClock(by: number): void {
    for (const waiting of this.#waiting.values()) waiting.since += by
  }

  #subjectOf(variable: StoredVariable, code = 0): Subject {
    const description = variable.userDescription || variable.longUserDesc || variable.description
    // Both are copied into every row of a history, and into every message.
    return {
      code,
      variable: fullVariableName(this.#shortname, variable.name),
      description: shorten(description ?? '', bounds.paragraph),
      unit: shorten(variable.phUnit ?? '', bounds.word),
    }
  }

  #alarmOf(variable: StoredVariable): WatchedAlarm {
    const { sendMsg = false, smsNumbers = [], sendEmail, mailAddresses = [] } = variable
    const audience = { sms: sendMsg, smsNumbers, mailAddresses: sendEmail ? mailAddresses : [] }
    return { ...this.#subjectOf(variable, variable.codes?.alarm), audience }
  }

  #judge(point: Point, now: number): void {
    const { variable, type, last } = point
    const code = variable.codes?.alarm
    const shown = last === undefined ? null : shownValue(last, type, variable.divider)
    if (code === undefined || shown === null) return
    const wasOn = this.#alarms.get(code) ?? false
    const isOn = isAlarmOn(variable, typeof last === 'bigint' ? Number(shown) : shown, wasOn)
    if (isOn && !wasOn && variable.delay) {
      const waiting = this.#waiting.get(code) ?? { since: now, point }
      this.#waiting.set(code, waiting)
      if (now - waiting.since < variable.delay * 1000) return
    }
    this.#waiting.delete(code)
    if (isOn === wasOn) return
    this.#alarms.set(code, isOn)
    this.#findings.alarm(this.#alarmOf(variable), isOn, shown, now)
  }

  #noteChange({ variable, type }: Point, before: RawValue, after: RawValue, now: number): void {
    const { trigger = 1, divider } = variable
    if (!isEvent(trigger, before, after, divider)) return
    const subject = this.#subjectOf(variable, variable.codes?.event)
    const [previous, value] = [shownValue(before, type, divider), shownValue(after, type, divider)]
    this.#findings.event(subject, previous, value, now)
  }

  #sample(point: Point, raw: number | bigint, now: number): void {
    const { period = 1, codes } = point.variable
    const start = periodStart(now, period)
    if (start === point.sampled || codes?.trend === undefined) return
    point.sampled = start
    this.#findings.sample(codes.trend, Number(shownValue(raw, point.type)), start, now)
  }
}

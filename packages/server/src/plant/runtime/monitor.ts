import { Scale, type StoredVariable } from '@velin/sdk/internal'
import type { DeviceAlarms } from '../alarms/device-alarms.ts'
import { eventOf } from '../events/trigger.ts'
import { takeSample } from '../trends/sampling.ts'
import type { LastValues } from '../values/last-values.ts'
import type { Point } from '../values/point.ts'
import type { Reading } from '../values/reading.ts'
import { placesIn, type VariableList } from '../values/variable-list.ts'
import type { RecordedDevice } from './journal.ts'
import type { Recorder } from './recorder.ts'

/** Passes one device's readings to its alarms, events and trends. */
export class Monitor {
  readonly #device: RecordedDevice
  readonly #alarms: DeviceAlarms
  readonly #recorder: Recorder
  #watched: StoredVariable[] = []
  /** By their place in the list that the device reports. */
  #points: (Point | undefined)[] = []

  constructor(device: RecordedDevice, alarms: DeviceAlarms, recorder: Recorder) {
    this.#device = device
    this.#alarms = alarms
    this.#recorder = recorder
  }

  /** Takes new definitions. Call `place` next. */
  define(variables: readonly StoredVariable[]): void {
    this.#watched = variables.filter(({ alarm, event, trend }) => alarm || event || trend)
  }

  /** Finds the watched variables among those that are reported, whose values count as seen. */
  place(reported: () => VariableList, values: LastValues): void {
    const list = this.#watched.length > 0 ? reported() : []
    const places = placesIn(list, this.#watched)
    this.#points = list.map(() => undefined)
    for (const [at, variable] of this.#watched.entries()) {
      if (!places[at]) continue
      const { index, type } = places[at]
      const value = values.at(index)
      const last = value?.quality === 'good' ? value.raw : undefined
      this.#points[index] = { variable, type, scale: new Scale(variable), last, sampled: -1 }
    }
    this.#alarms.keepDelays(this.#points.filter((point) => point !== undefined))
  }

  /** Judges the alarms anew by those values that arrived at `since` or later. */
  review(values: LastValues, since: number, now: number): void {
    for (const [index, point] of this.#points.entries()) {
      if (point?.variable.alarm && (values.at(index)?.heardAt ?? -1) >= since)
        this.#alarms.judge(point, now, now)
    }
  }

  observe(readings: readonly Reading[], now: number): void {
    const points = this.#points
    if (points.length === 0) return
    for (const reading of readings) {
      const point = points[reading.variable]
      if (point) this.#observe(point, reading, now)
    }
  }

  #observe(point: Point, { raw, time, quality }: Reading, now: number): void {
    if (quality === 'bad' || (typeof raw === 'number' && !Number.isFinite(raw))) return
    const { variable, last } = point
    point.last = raw
    if (variable.alarm) this.#alarms.judge(point, time, now)
    if (variable.event && last !== undefined && raw !== last) {
      const event = eventOf(this.#device, point, [last, raw], time)
      if (event) this.#recorder.addEvent(event)
    }
    if (variable.trend && typeof raw !== 'string') {
      const sample = takeSample(this.#device.project.id, point, raw, time)
      if (sample) this.#recorder.addSample(sample, now)
    }
  }
}

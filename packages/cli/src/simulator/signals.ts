import { type DataType, type DeviceVariable, integerRange, type RawValue } from '@velin/sdk'
import { Scale } from '@velin/sdk/internal'

/** A variable whose type is known to be one of ours. */
export type TypedVariable = DeviceVariable & { type: DataType }

/** A shown value at so many seconds since 1970. */
export type Signal = (seconds: number) => number | string

type Band = readonly [low: number, high: number]

/** What a variable usually shows, by its name or unit. The first that fits is taken. */
const usualBands: [RegExp, Band][] = [
  [/ROOM_SETPOINT/, [21, 21]],
  [/HOT_WATER.SETPOINT/, [55, 55]],
  [/SETPOINT.* BAR$/, [4.2, 4.2]],
  [/SETPOINT/, [75, 75]],
  [/FLOW_TEMP/, [62, 80]],
  [/RETURN_TEMP/, [50, 58]],
  [/FLUE/, [90, 130]],
  [/OUTDOOR|OUTSIDE/, [2, 8]],
  [/WATER.TEMP/, [52, 58]],
  [/TEMP|°C$/, [19, 23]],
  [/MAINS.PRESSURE/, [4, 4.5]],
  [/PRESSURE| BAR$/, [2, 2.5]],
  [/LEVEL/, [50, 80]],
  [/CURRENT| A$/, [8, 14]],
  [/VOLT| V$/, [228, 233]],
  [/FREQ| HZ$/, [49.9, 50.1]],
  [/POWER| KW$/, [100, 400]],
  [/ %$/, [40, 85]],
]

/** A steady number from 0 to 1 for a name, so that a plant looks the same on every run. */
function seedOf(name: string): number {
  let hash = 7
  for (let index = 0; index < name.length; index++) {
    hash = Math.imul(hash ^ name.charCodeAt(index), 0x9e3779b1) >>> 0
  }
  return hash / 2 ** 32
}

/** The limits that a value meets first. An outer one may stand without an inner one. */
function nearestLimits(variable: DeviceVariable): Pick<DeviceVariable, 'above' | 'below'> {
  return { above: variable.above ?? variable.highHigh, below: variable.below ?? variable.lowLow }
}

function isInRange([low, high]: Band, { min, max }: DeviceVariable): boolean {
  return low >= (min ?? -Infinity) && high <= (max ?? Infinity)
}

/** A band that keeps clear of the variable's alarm limits, and inside its range. */
function insideLimits([low, high]: Band, variable: DeviceVariable): Band {
  const { above = null, below = null } = variable.alarm ? nearestLimits(variable) : {}
  if (low > (below ?? -Infinity) && high < (above ?? Infinity) && isInRange([low, high], variable))
    return [low, high]
  // An end of the range counts only where it leaves room beside the limit at the other end.
  const { min = null, max = null } = variable
  const floor = below ?? (min !== null && min < (above ?? Infinity) ? min : null)
  const ceiling = above ?? (max !== null && max > (floor ?? -Infinity) ? max : null)
  const span = Math.max(Math.abs(ceiling ?? floor ?? 0), 10)
  const bottom = floor ?? (ceiling ?? 0) - span
  const top = ceiling ?? bottom + span
  return [bottom + (top - bottom) * 0.35, bottom + (top - bottom) * 0.65]
}

function isOnOff(variable: DeviceVariable): boolean {
  const { above, below } = nearestLimits(variable)
  return variable.alarm && above === null && below === null
}

function switching(name: string, seed: number): Signal {
  if (/ENABLE|_OK\b|READY|AUTO/.test(name)) return () => 1
  if (/FAULT|ERROR|ALARM|TRIP/.test(name)) return () => 0
  const isUsuallyOn = /RUN|_ON\b/.test(name)
  return (seconds) => Number((seconds / (180 + seed * 240) + seed) % 1 < 0.85 === isUsuallyOn)
}

/** Believable values that raise no alarm: drifting measurements, counters, and steady setpoints. */
export function normalSignal(variable: DeviceVariable): Signal {
  const name = `${variable.variable} ${variable.phUnit}`.toUpperCase()
  const seed = seedOf(name)
  if (variable.type.startsWith('STRING')) {
    return () => (isOnOff(variable) && !variable.inverse ? '' : 'OK')
  }
  if (isOnOff(variable)) return () => new Scale(variable).toShown(Number(variable.inverse))
  if (variable.type === 'BOOL') return switching(name, seed)
  if (/HOURS|TOTAL|COUNT/.test(name) && !variable.alarm) {
    const secondsPerUnit = name.includes('HOURS') ? 3600 : 20 + seed * 40
    return (seconds) => Math.floor(seed * 9000 + (seconds % 1e7) / secondsPerUnit)
  }
  const usual = usualBands.find(([pattern]) => pattern.test(name))?.[1] ?? [30, 70]
  const [low, high] = insideLimits(usual, variable)
  return (seconds) => {
    const slow = Math.sin(seconds / (200 + seed * 400) + seed * 50)
    const quick = Math.sin(seconds / (6 + seed * 9))
    return low + (high - low) * (0.5 + 0.42 * slow + 0.08 * quick)
  }
}

/** A value at which the variable's alarm is on. */
export function alarmSignal(variable: DeviceVariable): Signal {
  const { type, inverse } = variable
  const { above, below } = nearestLimits(variable)
  const scale = new Scale(variable)
  const beyond = (limit: number): number => Math.max(Math.abs(limit) / 10, scale.step)
  if (above !== null) return () => above + beyond(above)
  if (below !== null) return () => below - beyond(below)
  if (type.startsWith('STRING')) return () => (inverse ? '' : 'FAULT')
  return () => scale.toShown(Number(!inverse))
}

/** The nearest raw value that the variable's type can hold. */
export function nearestRaw(shown: number | string, variable: TypedVariable): RawValue {
  if (typeof shown === 'string') return shown
  const { type } = variable
  const raw = new Scale(variable).toRaw(shown)
  if (type.endsWith('REAL')) return Math.round(raw * 100) / 100
  const [min, max] = integerRange(type)
  return Math.min(Math.max(Math.round(raw), Number(min)), Number(max))
}

import type { LiveValue } from '@velin/sdk'

export const qualityTones = {
  good: undefined,
  stale: 'warning',
  unknown: 'muted',
  bad: 'bad',
} as const

/** Such as `4.2 m`, or `4.2 m (stale)` for one that cannot be trusted. */
export function valueNow({ value, quality }: Omit<LiveValue, 'variable'>, unit: string): string {
  const text = value === null ? '' : `${value} ${unit}`.trim()
  return quality === 'good' ? text : `${text} (${quality})`.trim()
}

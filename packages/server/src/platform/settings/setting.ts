/** One setting of the server. It comes from its flag, else its variable, else its fallback. */
export interface Setting<T> {
  /** Such as `--port <number>`. A secret has no flag, since others can see a command line. */
  flag?: string
  env: `VELIN_${string}`
  description: string
  fallback?: string
  /** Gets empty text when nothing is set. Throws an error whose message says what is expected. */
  read(text: string): T
}

/** The values of a table of settings. */
export type ValuesOf<Table extends Record<string, Setting<unknown>>> = {
  [Key in keyof Table]: ReturnType<Table[Key]['read']>
}

export const asText = (text: string): string => text

export function asWholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new Error(`a whole number from ${min} to ${max}`)
  }
}

export const asPort = asWholeNumber(0, 65_535)

const units: Record<string, number> = { '': 1, B: 1, KB: 1024, MB: 1024 ** 2, GB: 1024 ** 3 }

export function asBytes(text: string): number {
  const [, amount, unit = ''] = /^(\d+) ?([KMG]?B)?$/.exec(text.toUpperCase()) ?? []
  const bytes = Number(amount) * (units[unit] ?? 1)
  if (!(bytes > 0)) throw new Error('a size such as 512KB or 100MB')
  return bytes
}

/** Prints a size as `asBytes` reads it, in the largest unit that holds it whole. */
export function formatBytes(bytes: number): string {
  const unit = ['GB', 'MB', 'KB'].find((name) => bytes % (units[name] ?? 1) === 0) ?? 'B'
  return `${bytes / (units[unit] ?? 1)} ${unit}`
}

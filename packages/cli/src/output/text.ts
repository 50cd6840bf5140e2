// Control characters, line separators, and the marks that reorder the text around them.
const unsafe = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu
const shortEscapes: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

function hex(character: string, digits: number): string {
  return character.charCodeAt(0).toString(16).padStart(digits, '0')
}

/** Text as one line that a terminal shows and cannot obey: an escape becomes `\x1b`. */
export function visible(text: string): string {
  return text.replace(
    unsafe,
    (mark) => shortEscapes[mark] ?? (mark <= '\xff' ? `\\x${hex(mark, 2)}` : `\\u${hex(mark, 4)}`),
  )
}

/** JSON that a terminal cannot obey either. It parses to the same value. */
export function toJson(value: unknown, indent?: number): string {
  const json = JSON.stringify(value ?? null, null, indent)
  return json.replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, (mark) => `\\u${hex(mark, 4)}`)
}

/** `1 device`, `2 devices`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${new Intl.PluralRules('en').select(count) === 'one' ? one : many}`
}

/** Milliseconds in their two largest units, such as `45s`, `5m 10s` or `3d 4h`. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000))
  const parts = [
    [Math.floor(seconds / 86_400), 'd'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'm'],
    [seconds % 60, 's'],
  ] as const
  const first = parts.findIndex(([amount]) => amount > 0)
  if (first < 0) return '0s'
  return parts
    .slice(first, first + 2)
    .filter(([amount]) => amount > 0)
    .map(([amount, unit]) => amount + unit)
    .join(' ')
}

/** Such as `512 B` or `1.5 MB`. */
export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(bytes, 1)) / 3))
  const amount = power === 0 ? bytes : (bytes / 1000 ** power).toFixed(1)
  return `${amount} ${['B', 'kB', 'MB', 'GB', 'TB'][power]}`
}

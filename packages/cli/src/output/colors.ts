import picocolors from 'picocolors'

export type Colors = ReturnType<typeof picocolors.createColors>

/** What a colour means. Strong colour is for what is abnormal, and is never the only signal. */
export type Tone = 'good' | 'warning' | 'bad' | 'muted'

const colorOfTone = { good: 'green', warning: 'yellow', bad: 'red', muted: 'dim' } as const

/** Colours for a stream. They do nothing in a pipe, or under `NO_COLOR`. */
export function colorsFor(stream: { isTTY?: boolean }, env: NodeJS.ProcessEnv): Colors {
  const { NO_COLOR, FORCE_COLOR, TERM } = env
  const isWanted = FORCE_COLOR ? FORCE_COLOR !== '0' : Boolean(stream.isTTY) && TERM !== 'dumb'
  return picocolors.createColors(!NO_COLOR && isWanted)
}

export function paint(colors: Colors, tone: Tone | undefined, text: string): string {
  return tone ? colors[colorOfTone[tone]](text) : text
}

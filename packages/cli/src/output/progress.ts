import { truncate } from './fit.ts'

import { visible } from './text.ts'

export interface ProgressState {
  label: string
  done?: number
  /** Without it there is no bar, only the label. */
  total?: number
}

export interface Progress {
  /** Cheap enough to call for every item. */
  update(changed: Partial<ProgressState>): void
  /** Call it before printing anything else, and in a `finally`. */
  stop(): void
}

const barWidth = 24
const eraseLine = '\r\x1b[K'

function lineOf({ label, done = 0, total }: ProgressState): string {
  if (!total) return `${visible(label)}…`
  const share = Math.min(1, done / total)
  const filled = Math.round(share * barWidth)
  const bar = '█'.repeat(filled) + '░'.repeat(barWidth - filled)
  return `${bar} ${String(Math.floor(share * 100)).padStart(3)}% ${visible(label)}`
}

/** A progress bar on standard error. It never leaves its own line, so it can erase no other. */
export function startProgress(stderr: NodeJS.WriteStream, first: ProgressState): Progress {
  let state = first
  let drawn = ''
  function draw(): void {
    const line = truncate(lineOf(state), (stderr.columns || 80) - 1)
    if (line !== drawn) stderr.write(eraseLine + line)
    drawn = line
  }
  draw()
  const timer = setInterval(draw, 80).unref()
  return {
    update(changed) {
      state = { ...state, ...changed }
    },
    stop() {
      clearInterval(timer)
      if (drawn) stderr.write(eraseLine)
      drawn = ''
    },
  }
}

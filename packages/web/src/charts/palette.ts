import type { Tone } from './overlays.ts'

/** Whether a chart stands on a light or a dark surface. */
export type ChartScheme = 'light' | 'dark'

// No red: in a control room that colour means an alarm.
const palettes = {
  light: {
    text: '#535b66',
    grid: 'rgba(30, 41, 59, 0.08)',
    halo: '#ffffff',
    tones: { usual: '#535b66', proposed: '#a85400' },
    lines: ['#1c6fd1', '#c26a00', '#0b8a6f', '#8b47c9', '#5c6b7a', '#b5428b', '#6b8200', '#0a8fae'],
  },
  dark: {
    text: '#aeb5bf',
    grid: 'rgba(226, 232, 240, 0.09)',
    halo: '#1f2329',
    tones: { usual: '#aeb5bf', proposed: '#f5b04c' },
    lines: ['#5fa8ff', '#f5b04c', '#3dd1ab', '#c398f5', '#aab6c3', '#f08ac7', '#b7d14b', '#54cbe6'],
  },
} as const

/** The colours of a chart's labels and grid. */
export function frameColours(scheme: ChartScheme): { text: string; grid: string } {
  return palettes[scheme]
}

/** How the line at `index` is drawn. Once the colours run out, they come again dashed. */
export function lineStyle(scheme: ChartScheme, index: number): { colour: string; dash: number[] } {
  const { lines } = palettes[scheme]
  const round = Math.floor(index / lines.length)
  return {
    colour: lines[index % lines.length] ?? lines[0],
    dash: round === 0 ? [] : [8 / round, 4],
  }
}

/** How each of a chart's lines is drawn. An earlier period has its trend's colour, and dashes. */
export function lineStyles(
  scheme: ChartScheme,
  lines: readonly { variable: string; isEarlier: boolean }[],
): { colour: string; dash: number[] }[] {
  const present = lines.filter(({ isEarlier }) => !isEarlier)
  return lines.map((line) => {
    if (!line.isEarlier) return lineStyle(scheme, present.indexOf(line))
    const index = present.findIndex(({ variable }) => variable === line.variable)
    return { colour: lineStyle(scheme, Math.max(0, index)).colour, dash: [3, 3] }
  })
}

/** How a limit or a band is drawn. `halo` sets its label off from the lines beneath. */
export function toneStyle(
  scheme: ChartScheme,
  tone: Tone,
): { colour: string; dash: number[]; halo: string } {
  const { tones, halo } = palettes[scheme]
  return { colour: tones[tone], dash: tone === 'usual' ? [6, 4] : [], halo }
}

import type { Overview } from '@velin/sdk'
import type { Context } from '../framework/context.ts'
import { keepReading } from '../framework/keep-reading.ts'
import { toJson } from '../output/text.ts'
import { pipedStatusColumns } from './columns.ts'
import type { Screen } from './screen.ts'
import { headlineOf, serverLines } from './wording.ts'

const refreshInterval = 2000
/** The line that the command was typed on, and the next prompt. */
const promptLines = 2

function screenOf({ io: { stdout }, output }: Context, isFull = false): Screen {
  const height = isFull ? Number.POSITIVE_INFINITY : (stdout.rows || 24) - promptLines
  return { width: stdout.columns || 80, height, colors: output.colors }
}

/** A pipe's lines are the projects, so the rest goes to standard error. */
async function printData({ output }: Context, overview: Overview): Promise<void> {
  await output.list(overview.projects, pipedStatusColumns)
  for (const { text } of [headlineOf(overview), ...serverLines(overview)]) output.note(text)
  for (const { name, unreadable } of overview.projects) {
    if (unreadable) output.warn(`${name}: ${unreadable}`)
  }
  if (overview.omitted > 0) output.warn(`${overview.omitted} more projects are not listed.`)
}

export async function printStatus(context: Context, overview: Overview): Promise<void> {
  const { output } = context
  if (output.isJson) {
    // Exit code 0 must not pass for more than was checked.
    if (!overview.server) for (const { text } of serverLines(overview)) output.warn(text)
    return output.json(overview)
  }
  if (!output.isTerminal) return printData(context, overview)
  const { drawStatus } = await import('./screen.ts')
  await output.write(`${drawStatus(overview, screenOf(context, output.isFull)).join('\n')}\n`)
}

/** All but what moves with the clock, or with each message of a device that is heard. */
function gistOf(overview: Overview): string {
  const moving = ['time', 'recordedUntil', 'freeBytes', 'lastMessage']
  return JSON.stringify(overview, (key, value) => (moving.includes(key) ? undefined : value))
}

/** Keeps the screen live. A pipe gets the status again, and JSON a line, when it has changed. */
export async function watchStatus(
  context: Context,
  read: () => Promise<Overview>,
  first: Overview,
): Promise<void> {
  const { output } = context
  const readings = keepReading(context, read, first, refreshInterval)
  if (output.isTerminal && !output.isJson) {
    const { drawStatus } = await import('./screen.ts')
    const view = (await import('./live-screen.tsx')).startLiveScreen(context.io.stdout)
    try {
      for await (const { value, lost } of readings) {
        view.show(() => drawStatus(value, screenOf(context), lost))
      }
    } finally {
      view.stop()
    }
    return
  }
  let printed: string | undefined
  for await (const { value, lost } of readings) {
    const gist = lost ? undefined : gistOf(value)
    if (gist && gist !== printed) {
      if (!output.isJson) await printData(context, value)
      await output.write(`${output.isJson ? toJson(value) : ''}\n`)
    }
    printed = gist
  }
}

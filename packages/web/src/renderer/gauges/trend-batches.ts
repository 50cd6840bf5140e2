import { nameKey, type TrendSeries } from '@velin/sdk'
import { serverClock } from '../../ui/server-clock.ts'
import type { TrendSource } from '../drawing.ts'

/** Milliseconds in which the sparklines of one display all ask. */
const gathering = 40
/** Proxies commonly refuse an address of over 8 KB. */
const longestQuery = 6000
const points = 120

/** The names in as few lists as fit into an address each. */
function inRequests(names: Iterable<string>): string[][] {
  const requests: string[][] = []
  let length = Number.POSITIVE_INFINITY
  for (const name of names) {
    const added = `&${new URLSearchParams({ variables: name })}`.length
    if (length + added > longestQuery) {
      requests.push([])
      length = 0
    }
    requests.at(-1)?.push(name)
    length += added
  }
  return requests
}

interface Batch {
  names: Map<string, string>
  /** The answer that holds each name's trend, by its `nameKey`. */
  answers: Promise<Map<string, Promise<TrendSeries[]>>>
}

const open = new Map<string, Batch>()

function send(
  source: TrendSource,
  span: number,
  names: Iterable<string>,
): Awaited<Batch['answers']> {
  const from = new Date(Math.max(serverClock.now() - span, 0))
  const answers = new Map<string, Promise<TrendSeries[]>>()
  let previous: Promise<unknown> = Promise.resolve()
  for (const variables of inRequests(names)) {
    // One at a time, so that a command never waits for one of the browser's few connections.
    const answer = previous.then(() => source.read({ variables, from, points }, {}))
    previous = answer.catch(() => undefined)
    for (const name of variables) answers.set(nameKey(name), answer)
  }
  return answers
}

/** The last `span` milliseconds of a variable's trend, if it has one, read with others of that span. */
export async function readTogether(
  source: TrendSource,
  variable: string,
  span: number,
): Promise<TrendSeries[]> {
  const id = `${span} ${source.key}`
  let batch = open.get(id)
  if (!batch) {
    const names = new Map<string, string>()
    const answers = new Promise((resolve) => setTimeout(resolve, gathering)).then(() => {
      open.delete(id)
      return send(source, span, names.values())
    })
    batch = { names, answers }
    open.set(id, batch)
  }
  const key = nameKey(variable)
  batch.names.set(key, variable)
  const trends = (await (await batch.answers).get(key)) ?? []
  return trends.filter((trend) => nameKey(trend.variable) === key)
}

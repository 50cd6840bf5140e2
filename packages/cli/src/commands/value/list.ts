import {
  type Device,
  type LiveValue,
  type ValueQuery,
  type VariableChoice,
  type VelinClient,
  WatchedValues,
} from '@velin/sdk'
import { choiceMatcher, isPattern, mayMatchIn } from '@velin/sdk/internal'
import {
  arePlain,
  chooseVariables,
  deviceOption,
  unlisted,
  type VariablesInput,
  variableOptions,
  variablesArgument,
} from '../../definitions/choose.ts'
import { listNamed } from '../../definitions/names.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import type { Column } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'

const empty = 'No variable is among those chosen.'

import { qualityTones } from './columns.ts'

const columns: Column<LiveValue>[] = [
  { header: 'Variable', value: (row) => row.variable },
  {
    header: 'Value',
    value: (row) => row.value,
    tone: (row) => qualityTones[row.quality],
    align: 'right',
  },
  { header: 'Unit', value: (row) => row.unit },
  { header: 'Quality', value: (row) => row.quality, tone: (row) => qualityTones[row.quality] },
  { header: 'Time', value: (row) => row.time },
]

/** What to ask the server for, and which of its rows to keep. */
interface Wanted {
  query: ValueQuery
  /** Spares a stream the rest of the project, on a server that takes it. */
  choice?: VariableChoice
  /** Undefined for all of the project's. */
  devices?: Device[]
  has(variable: string): boolean
}

async function wantedBy(
  context: Context,
  client: VelinClient,
  choice: VariablesInput,
  isKnown: (name: string) => boolean,
): Promise<Wanted> {
  const units = !context.output.isJson
  const chosen = await chooseVariables(context, client, choice, { past: {}, isKnown })
  if (!chosen) return { query: { units }, has: () => true }
  const { matching: names = [] } = chosen.query
  // Plain names are the server's to find.
  const [variables, matching] = arePlain(chosen) ? [names, []] : [[], names]
  const isInDevices = choiceMatcher(chosen.devices, { ...chosen.query, matching: [] })
  const mayMatch = mayMatchIn(names.length > 0 ? names : ['*'])
  const devices = chosen.devices.filter(
    ({ shortname }) => isInDevices(shortname) && mayMatch(shortname),
  )
  const device = devices.length === 1 ? devices[0]?.shortname : undefined
  const query = { variables, units, device }
  return { query, choice: { ...chosen.query, matching }, devices, has: chosen.has }
}

/** A device at a time, so that a project of a million variables is no burden to the server. */
async function readAll(client: VelinClient, wanted: Wanted): Promise<LiveValue[]> {
  const { query, has } = wanted
  const read = async (part: ValueQuery): Promise<LiveValue[]> =>
    (await client.values.list(part)).filter(({ variable }) => has(variable))
  if (query.device || query.variables?.length) return read(query)
  const devices = [...(wanted.devices ?? (await client.devices.list()))]
  const lists: LiveValue[][] = []
  while (devices.length > 0) {
    const reads = devices.splice(0, 8).map(({ shortname }) => read({ ...query, device: shortname }))
    lists.push(...(await Promise.all(reads)))
  }
  return lists.flat()
}

async function watch(context: Context, client: VelinClient, wanted: Wanted): Promise<void> {
  const { query, choice, has } = wanted
  const narrowed = { ...query, ...(choice && (await client.supports('choices')) && choice) }
  const { output, signal } = context
  const watched = new WatchedValues()
  // A pipe gets the whole list with each batch, so it gets only those in which a value changed.
  const heard = output.isTerminal && !output.isJson
  const view = await output.live(columns)
  let isFirst = true
  try {
    for await (const batch of client.values.watch({ ...narrowed, heard }, { signal })) {
      watched.add(batch)
      const rows = [...watched.rows.values()].filter(({ variable }) => has(variable))
      if (isFirst && rows.length === 0 && !heard) output.note(empty)
      isFirst = false
      const all = rows.map((value): LiveValue => {
        const { type: _type, unit, ...row } = value
        return output.isJson ? row : { ...row, unit, time: watched.arrivalOf(value) ?? row.time }
      })
      const stale = all.filter(({ quality }) => quality === 'stale').length
      await view.show(all, `${plural(all.length, 'value')}, ${stale} stale. Ctrl+C stops.`)
    }
  } catch (error) {
    if (!signal.aborted) throw error
  } finally {
    view.stop()
  }
}

export default defineCommand({
  summary: 'List the current value of every variable',
  description:
    'A value is shown through its scale. Its quality is good, stale once it is older than its ' +
    "device's timeout, unknown until it is first heard, or bad when it is no number or not available.",
  aliases: ['ls'],
  json: true,
  arguments: variablesArgument,
  options: {
    ...deviceOption,
    ...variableOptions,
    watch: { short: 'w', description: 'Keep the list up to date' },
  },
  examples: [
    "velin value list '*.WELL.LEVEL' -l district=East --exclude PS07",
    'velin value list --device BOILERS --watch',
    "velin value list BOILERS.K1.FLOW_TEMP --json | jq '.[0].value'",
  ],
  async run(context, { variable: matching, watch: isWatching, ...choice }) {
    const { output } = context
    const { client } = await context.project()
    await context.require('values.list', 'show values')
    // Names that are right take one call.
    const query = { variables: matching.filter((name) => !isPattern(name)), units: !output.isJson }
    const named = query.variables.length > 0 ? await client.values.list(query) : []
    const missing = new Set(unlisted(matching, named))
    const isKnown = (name: string): boolean => !isPattern(name) && !missing.has(name)
    const isNarrowed = Boolean(choice.selector) || choice.device.length + choice.exclude.length > 0
    const isRead = named.length > 0 && matching.every(isKnown) && !isNarrowed
    const wanted = isRead
      ? { query, has: () => true }
      : await wantedBy(context, client, { ...choice, matching }, isKnown)
    if (isWatching) return watch(context, client, wanted)
    const values = isRead ? named : await readAll(client, wanted)
    const isNamed = isNarrowed || matching.length > 0
    await listNamed(output, values, columns, {
      empty: isNamed ? empty : 'The project has no variables yet.',
      isNamed,
    })
  },
})

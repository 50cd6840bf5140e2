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
  chooseVariables,
  deviceOption,
  type VariablesInput,
  variableOptions,
  warnOfUnlisted,
} from '../../definitions/choose.ts'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import type { Column } from '../../output/columns.ts'
import { plural } from '../../output/text.ts'

const tones = { good: undefined, stale: 'warning', unknown: 'muted', bad: 'bad' } as const

const columns: Column<LiveValue>[] = [
  { header: 'Variable', value: (row) => row.variable },
  { header: 'Value', value: (row) => row.value, tone: (row) => tones[row.quality], align: 'right' },
  { header: 'Unit', value: (row) => row.unit },
  { header: 'Quality', value: (row) => row.quality, tone: (row) => tones[row.quality] },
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
  { variable: names, ...choice }: VariablesInput & { variable: string[] },
): Promise<Wanted> {
  // Plain names are the server's to find.
  const matching = names.some(isPattern) ? names : []
  const chosen = await chooseVariables(context, client, { ...choice, matching })
  const query = { variables: matching.length > 0 ? [] : names, units: !context.output.isJson }
  if (!chosen) return { query, has: () => true }
  const isInDevices = choiceMatcher(chosen.devices, { ...chosen.query, matching: [] })
  const mayMatch = mayMatchIn(names.length > 0 ? names : ['*'])
  const devices = chosen.devices.filter(
    ({ shortname }) => isInDevices(shortname) && mayMatch(shortname),
  )
  const device = devices.length === 1 ? devices[0]?.shortname : undefined
  return { query: { ...query, device }, choice: chosen.query, devices, has: chosen.has }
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
  try {
    for await (const batch of client.values.watch({ ...narrowed, heard }, { signal })) {
      watched.add(batch)
      const rows = [...watched.rows.values()].filter(({ variable }) => has(variable))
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
  arguments: {
    variable: {
      description: 'Only these, by full names in which * and ? match',
      many: true,
      optional: true,
    },
  },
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
  async run(context, input) {
    const { output } = context
    const { client } = await context.project()
    await context.require('values.list', 'show values')
    const wanted = await wantedBy(context, client, input)
    const names = wanted.query.variables ?? []
    if (input.watch) {
      if (names.length > 0) warnOfUnlisted(output, names, await readAll(client, wanted))
      return watch(context, client, wanted)
    }
    const values = await readAll(client, wanted)
    warnOfUnlisted(output, names, values)
    await output.list(values, columns, 'There is no such variable.')
  },
})

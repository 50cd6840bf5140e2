import { isVelinError, type NameFinding, type VelinClient } from '@velin/sdk'
import { findName, meantAmong, type NameKind, sentenceKey } from '@velin/sdk/internal'
import { formatTime } from '../output/time.ts'
import { CommandError } from './exit.ts'
import { perhaps, type Sought, UnknownName } from './unknown-name.ts'

const fatesTold = 2

/** What became of the things that a name once meant. */
export function fatesText({ former }: NameFinding): string {
  const told = former.slice(0, fatesTold).map(({ name, now, author, time, revision }) => {
    const deed = `by ${author} at ${formatTime(time)} (revision ${revision})`
    return now === null ? `${name} was removed ${deed}.` : `${name} is now ${now}, renamed ${deed}.`
  })
  return [...told, ...(former.length > fatesTold ? ['Others went too.'] : [])].join(' ')
}

/** Ends a fault with what became of the name, or with what was probably meant. */
export function withFinding(fault: string, finding: NameFinding): string {
  return finding.former.length > 0
    ? `${fault} ${fatesText(finding)}`
    : perhaps(fault, finding.nearest)
}

/** The sentences of the SDK and the server that say a name matches nothing, and of which kind. */
const faults: Record<string, NameKind> = {
  'selectors.noName': 'device',
  'selectors.noneWithin': 'variable',
  'selectors.nothingToExclude': 'variable',
  'devices.noVariable': 'variable',
  'devices.noVariableMatches': 'variable',
  'devices.noDefinitionMatches': 'variable',
}

function soughtIn(error: unknown): Sought | undefined {
  if (error instanceof UnknownName) return error.sought
  if (!isVelinError(error)) return undefined
  const [key = '', query] = sentenceKey(error.message)?.split('?') ?? []
  const params = new URLSearchParams(query)
  const ofRecord = (['device', 'preset'] as const).find(
    (one) => key === 'records.noName' && params.get('kind') === one,
  )
  const [kind, name] = [ofRecord ?? faults[key], params.get('pattern') ?? params.get('name')]
  return kind && name ? { kind, name } : undefined
}

async function find(client: VelinClient, { kind, name }: Sought): Promise<NameFinding | undefined> {
  if (kind === 'device' || kind === 'variable') {
    return findName(client, await client.devices.list(), kind, name)
  }
  if (await client.supports('names.lookUp')) {
    return (await client.names.lookUp({ kind, names: [name] }))[0]
  }
  const names = kind === 'preset' ? (await client.presets.list()).map((one) => one.name) : []
  return { name, isPresent: false, former: [], nearest: meantAmong(name, names) }
}

/**
 * What to report of a failure that is about a name: what became of it, or what was meant. `plain` is
 * how it would be reported, and stays when the project has nothing to add or cannot be asked.
 */
export async function withWhatIsKnown(
  client: VelinClient,
  error: unknown,
  plain: CommandError,
): Promise<CommandError> {
  const sought = soughtIn(error)
  const finding = sought && (await find(client, sought).catch(() => undefined))
  if (!finding || (finding.former.length === 0 && finding.nearest === undefined)) return plain
  const fault = error instanceof UnknownName ? error.fault : plain.message
  return new CommandError(withFinding(fault, finding), plain)
}

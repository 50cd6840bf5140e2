import { type Device, isVelinError, type NameFinding, nameKey, type VelinClient } from '@velin/sdk'
import { findName, isPattern, mostFormer } from '@velin/sdk/internal'
import type { Context } from '../framework/context.ts'
import { CommandError } from '../framework/exit.ts'
import { fatesText, withFinding } from '../framework/name-findings.ts'
import type { Column } from '../output/columns.ts'
import type { Output } from '../output/output.ts'

export type Kind = 'device' | 'variable'

/** With this, a command says what became of a name that is gone, and goes on under today's. */
export interface Past {
  /** So it does for `--device` and `--exclude` too. */
  isHistory?: boolean
  /** Whether anything was recorded under a name, for a server that cannot tell of the past. */
  wasRecorded?(kind: Kind, name: string): Promise<boolean>
}

function faultOf(kind: Kind, name: string): string {
  if (kind === 'variable') return `No device or variable matches "${name}".`
  return isPattern(name) ? `No device matches "${name}".` : `There is no device "${name}".`
}

function canFollow({ former }: NameFinding): boolean {
  const isWhole = former.length < mostFormer || former.every(({ now }) => now === null)
  return former.length > 0 && isWhole
}

/** A server that cannot say what became of a device may still have it in the project's history. */
async function isInHistory(client: VelinClient, name: string): Promise<boolean> {
  if (!(await client.supports('history.list'))) return false
  try {
    return (await client.history.list({ kind: 'device', name, limit: 1 })).length > 0
  } catch (error) {
    if (isVelinError(error, 'not-found')) return false
    throw error
  }
}

/** The names to ask for in place of a word. One that the project never had is refused. */
export async function namesFor(
  { output }: Context,
  client: VelinClient,
  devices: Device[],
  { kind, word, fault = faultOf(kind, word) }: { kind: Kind; word: string; fault?: string },
  past?: Past,
): Promise<string[]> {
  const finding = await findName(client, devices, kind, word)
  if (finding.isPresent) return [word]
  if (past && canFollow(finding)) {
    output.warn(fatesText(finding))
    return [...new Set(finding.former.map(({ now }) => now ?? word))]
  }
  const isBlind = !isPattern(word) && !(await client.supports('names.lookUp'))
  const wasThere = async ({ wasRecorded }: Past): Promise<boolean | undefined> =>
    (kind === 'device' && (await isInHistory(client, word))) || wasRecorded?.(kind, word)
  if (isBlind && past && (await wasThere(past))) {
    output.warn(`The project has no "${word}" now.`)
    return [word]
  }
  const hint = kind === 'device' ? 'velin device list' : 'velin variable list'
  throw new CommandError(withFinding(fault, finding), { code: 'not-found', hint })
}

/** Whether a word is the shortname of a device. */
export function isShortname(devices: readonly Device[], word: string): boolean {
  return devices.some(({ shortname }) => nameKey(shortname) === nameKey(word))
}

/** A list of what was asked for by name. If it is empty, a pipe and JSON are told so too. */
export async function listNamed<Row>(
  output: Output,
  rows: readonly Row[],
  columns: readonly Column<NoInfer<Row>>[],
  { empty, isNamed }: { empty: string; isNamed: boolean },
): Promise<void> {
  await output.list(rows, columns, empty)
  if (isNamed && rows.length === 0 && (output.isJson || !output.isTerminal)) output.note(empty)
}

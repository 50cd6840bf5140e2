import { parseExtraConf, type VelinClient } from '@velin/sdk'
import { patternName } from '@velin/sdk/internal'
import type { Context } from '../../framework/context.ts'
import type { Column } from '../../output/columns.ts'
import type { Member } from './members.ts'

function displaysOf({ extraConf }: Member): string[] | null {
  try {
    return parseExtraConf(extraConf ?? '').displays
  } catch {
    // Another server may hold a text that is no extraConf, and its own column shows that as it is.
    return null
  }
}

/** An extraConf may also hold the id of a display that is made for each device. */
async function namesById(client: VelinClient): Promise<Map<string, string>> {
  const displays = await client.displays.list()
  const patterns = (await client.supports('patterns.list'))
    ? await client.patterns.list()
    : undefined
  return new Map([
    ...displays.map(({ id, name }) => [String(id), name] as const),
    ...(patterns?.displays ?? []).map((one) => [String(one.id), patternName(one)] as const),
  ])
}

/**
 * Names the displays of an extraConf in a last column. A terminal then shows only its stations, and
 * a pipe keeps the text that `member edit` takes.
 */
export async function withDisplayNames(
  { output }: Context,
  client: VelinClient,
  members: readonly Member[],
  columns: Column<Member>[],
): Promise<Column<Member>[]> {
  if (output.isJson || !members.some((member) => displaysOf(member)?.length)) return columns
  const names = await namesById(client)
  const displays: Column<Member> = {
    header: 'Displays',
    value(member) {
      const named = displaysOf(member)?.map((id) => names.get(id) ?? `${id} (no such display)`)
      return named && (named.join(', ') || 'none')
    },
  }
  const stations: Column<Member> = {
    header: 'Stations',
    value: ({ extraConf }) => extraConf?.split('||')[0],
  }
  const isReplaced = ({ header }: Column<Member>) => output.isTerminal && header === 'ExtraConf'
  return [...columns.map((column) => (isReplaced(column) ? stations : column)), displays]
}

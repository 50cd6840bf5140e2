import { parseExtraConf, visibilityOf } from '../../domain/extra-conf.ts'
import { memberVisibility, selectedStations } from '../../domain/member-access.ts'
import type { Records } from '../../domain/records/records.ts'
import type { Consequence } from '../../wire/changes.ts'
import { fewNames } from '../renames/lookalikes.ts'
import type { Drafting } from './drafting.ts'

type Member = Records['member']

/** The users from whom only its device has kept a stored display. They see it once it has none. */
export function keptFrom({ original, instances }: Drafting, id: number): Member[] {
  const tie = instances.records.display.former(id)?.instance
  const device = tie && instances.devices.former(tie.device)
  if (!device) return []
  return original.member.filter(({ role, extraConf, selector }) => {
    if (role !== 'user') return false
    const sees = memberVisibility(extraConf, selectedStations(selector, [device]))
    return sees.display(id) && !sees.station(device.shortname)
  })
}

/** Who gets to see the displays that a draft turns from instances into ordinary ones. */
export async function openedDisplays(draft: Drafting): Promise<Consequence[]> {
  const displays = draft.instances.records.display
  const opened = new Map<number, { id: number; name: string }[]>()
  for (const [id, now] of displays.changed) {
    if (!now || now.instance || now.active === false) continue
    for (const member of keptFrom(draft, id)) {
      const known = opened.get(member.id) ?? []
      opened.set(member.id, known)
      known.push(now)
    }
  }
  const found: Consequence[] = []
  for await (const { id, username, extraConf } of opened.size > 0 ? draft.records('member') : []) {
    const { display } = visibilityOf(parseExtraConf(extraConf))
    const names = (opened.get(id) ?? []).filter((one) => display(one.id)).map(({ name }) => name)
    const detail = fewNames(names)
    if (detail)
      found.push({ kind: 'bindingBroken', exactKind: 'displayOpened', subject: username, detail })
  }
  return found
}

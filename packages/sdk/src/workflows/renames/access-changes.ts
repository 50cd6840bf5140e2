import { parseExtraConf, visibilityOf } from '../../domain/extra-conf.ts'
import { nameKey } from '../../domain/names.ts'
import type { Records } from '../../domain/records/records.ts'
import { fullVariableName } from '../../domain/variable.ts'
import type { Consequence } from '../../wire/changes.ts'
import { fewNames } from './lookalikes.ts'
import type { Renaming } from './renaming.ts'

type Member = Records['member']

const seenBy = ({ extraConf }: Member) => visibilityOf(parseExtraConf(extraConf)).variable

/** A variable that goes to another object may leave or enter what an extraConf lets through. */
export function accessChanges(made: Renaming, before: Member, after: Member): Consequence[] {
  const [saw, sees] = [seenBy(before), seenBy(after)]
  // What an edit of the extraConf itself gives is no doing of the rename.
  const wouldSee = seenBy(made.follow('member', before))
  const [gained, lost]: [string[], string[]] = [[], []]
  for (const [id, station] of made.holders) {
    const former = made.devices.get(id)?.from ?? station
    for (const { from, to } of made.moves.get(nameKey(station)) ?? []) {
      if (from === to) continue
      const [wasSeen, name] = [saw(fullVariableName(former, from)), fullVariableName(station, to)]
      if (wasSeen && !sees(name)) lost.push(name)
      // A folder may keep an extraConf as it was, where a command would have rewritten it.
      const isOfRename = wouldSee(name) || saw(fullVariableName(former, to))
      if (!wasSeen && sees(name) && isOfRename) gained.push(name)
    }
  }
  const subject = after.username
  const found: Consequence[] = [
    { kind: 'bindingBroken', exactKind: 'accessWidened', subject, detail: fewNames(gained) },
    { kind: 'extraConfDangling', exactKind: 'accessNarrowed', subject, detail: fewNames(lost) },
  ]
  return found.filter(({ detail }) => detail)
}

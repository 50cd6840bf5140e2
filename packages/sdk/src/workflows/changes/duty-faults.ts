import { groupsOfPolicy, webhooksOfGroup } from '../../domain/duty/references.ts'
import { dutyLimits } from '../../domain/duty/rules.ts'
import { nameKey } from '../../domain/names.ts'
import type { Records } from '../../domain/records/records.ts'
import type { JsonProblem } from '../../files/json-file.ts'
import { aboutDuty } from '../../sentences/catalogues/duty.ts'
import type { Sentence } from '../../sentences/keys.ts'
import { kindName } from './plan-text.ts'
import type { ProjectFile } from './project-file.ts'

export const dutyKinds = ['webhook', 'group', 'policy'] as const
export type DutyKind = (typeof dutyKinds)[number]

/** A project's webhooks, groups and policies. */
export type DutyRecords = { [Kind in DutyKind]: Records[Kind][] }

/** Why records cannot stand together, and the one at which that shows. */
export interface DutyFault {
  kind: DutyKind
  name: string
  code: 'invalid' | 'conflict' | 'too-large'
  message: Sentence
}

const keysOf = (records: { name: string }[]): Set<string> =>
  new Set(records.map(({ name }) => nameKey(name)))

/** `former` has at least the records that the change has taken away or renamed. */
export function dutyFaults(
  records: DutyRecords,
  former: Record<'webhook' | 'group', { name: string }[]>,
): DutyFault[] {
  const faults: DutyFault[] = []
  const [webhooks, formerWebhooks] = [keysOf(records.webhook), keysOf(former.webhook)]
  for (const { name: group, ...roster } of records.group) {
    for (const webhook of webhooksOfGroup(roster).filter((one) => !webhooks.has(nameKey(one)))) {
      const wasThere = formerWebhooks.has(nameKey(webhook))
      const message = (wasThere ? aboutDuty.webhookInUse : aboutDuty.unknownWebhook)({
        group,
        webhook,
      })
      faults.push({ kind: 'group', name: group, code: wasThere ? 'conflict' : 'invalid', message })
    }
  }
  const [groups, formerGroups] = [keysOf(records.group), keysOf(former.group)]
  for (const { name: policy, steps } of records.policy) {
    for (const group of groupsOfPolicy({ steps }).filter((one) => !groups.has(nameKey(one)))) {
      const wasThere = formerGroups.has(nameKey(group))
      const message = (wasThere ? aboutDuty.groupInUse : aboutDuty.unknownGroup)({ policy, group })
      faults.push({
        kind: 'policy',
        name: policy,
        code: wasThere ? 'conflict' : 'invalid',
        message,
      })
    }
  }
  for (const kind of dutyKinds) {
    const max = dutyLimits[kind]
    const name = records[kind][max]?.name
    if (name === undefined) continue
    const message = aboutDuty.tooManyRecords({ kind: kindName(kind), max })
    faults.push({ kind, name, code: 'too-large', message })
  }
  return faults
}

/** A fault of a record that `project.json` does not list is placed at the file's start. */
export function placeDutyFault({ kind, name, message }: DutyFault, file: ProjectFile): JsonProblem {
  const list = ({ webhook: 'webhooks', group: 'groups', policy: 'policies' } as const)[kind]
  const at = file[list]?.findIndex((item) => nameKey(item.name) === nameKey(name)) ?? -1
  return { path: at < 0 ? [] : [list, at], message }
}

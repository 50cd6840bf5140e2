import type { Checklist, ChecklistItem } from '@velin/sdk'
import { activeNumbersOf } from '../../projects/active-numbers.ts'
import { groupJudge, policyJudge } from '../../projects/duty/records.ts'
import type { Project } from '../../projects/project.ts'
import { readDuty } from '../escalation/duty.ts'
import { Roster } from '../escalation/roster.ts'
import { channelsOf } from '../notifications/gateways.ts'
import { obstacleTo } from '../notifications/outbox.ts'
import type { Scope } from '../scope.ts'
import { openLive } from '../store/open.ts'
import { webhooksWithUrl } from '../webhooks/secret-table.ts'
import { bindingItems } from './bindings.ts'
import { itemOf } from './item.ts'
import { type AlikeAlarms, readAlikeAlarms, untoldItems } from './untold.ts'

const mostOfAKind = 20
const mostRemembered = 50

interface Configured {
  state: string
  alarms: AlikeAlarms[]
  bindings: ChecklistItem[]
}

/** My Projects asks for each project on its page, and the answer takes reading all of one. */
const remembered = new Map<number, Configured>()

async function readConfigured(project: Project): Promise<Configured> {
  const state = await project.state()
  const last = remembered.get(project.id)
  const configured =
    last?.state === state
      ? last
      : { state, alarms: await readAlikeAlarms(project), bindings: await bindingItems(project) }
  remembered.delete(project.id)
  remembered.set(project.id, configured)
  for (const id of [...remembered.keys()].slice(0, -mostRemembered)) remembered.delete(id)
  return configured
}

async function dutyItems(project: Project, withUrl: ReadonlySet<string>): Promise<ChecklistItem[]> {
  const judged = [
    ...(await project.list('group')).map(await groupJudge(project, withUrl)),
    ...(await project.list('policy')).map(await policyJudge(project)),
  ]
  return judged
    .flatMap(({ warnings }) => warnings)
    .map((text) => itemOf({ kind: 'duty', isFault: false, text, mend: { place: 'onCall' } }))
}

function bounded(found: ChecklistItem[]): Checklist {
  const counts = new Map<string, number>()
  const items = found
    .toSorted((a, b) => Number(b.isFault) - Number(a.isFault))
    .filter(
      ({ kind }) => (counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind) ?? 0) <= mostOfAKind,
    )
  const faults = found.filter(({ isFault }) => isFault).length
  return { items, faults, omitted: found.length - items.length }
}

/** What is wrong in a project's set-up, by its configuration and the server's gateways. */
export async function readChecklist(scope: Scope): Promise<Checklist> {
  const webhooks = await webhooksWithUrl(await openLive(scope), scope.project.id)
  const channels = channelsOf(scope.settings)
  return scope.project.snapshot(async (project) => {
    const { alarms, bindings } = await readConfigured(project)
    const heldBack = obstacleTo('none', await project.fields(), channels)
    const roster = new Roster(await readDuty(project), Date.now())
    const activeNumbers = await activeNumbersOf(project)
    return bounded([
      ...(heldBack ? [itemOf({ kind: 'status', text: heldBack, mend: { place: 'status' } })] : []),
      ...untoldItems(alarms, { roster, activeNumbers, channels, webhooks }),
      ...bindings,
      ...(await dutyItems(project, webhooks)),
    ])
  })
}

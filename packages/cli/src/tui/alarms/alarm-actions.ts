import { contract, type RequestOptions, type VelinClient } from '@velin/sdk'
import {
  acknowledgedText,
  shelvedText,
  stillOnWarning,
  unshelvedText,
  usualShelving,
} from '../../commands/alarm/acting.ts'
import { duration } from '../../framework/parsers.ts'
import { requireFeature } from '../../framework/require.ts'
import { plural } from '../../output/text.ts'
import { deviceChanges } from '../device-actions.ts'
import type { Host, Notice } from '../page.ts'
import type { MarkedAction } from '../pages/list-page.tsx'
import { projectOf } from '../place.ts'
import { runSteps } from '../steps.ts'
import { type AlarmRow, isWaiting } from './alarm-row.ts'

const namesInQuestion = 3

/** Such as `PS17.WELL.LEVEL`, or `12 alarms (PS01, PS02, PS03, …) in 2 projects`. */
function namesOf(rows: AlarmRow[]): string {
  const names = rows.slice(0, namesInQuestion).map(({ variable, device }) => variable ?? device)
  if (rows.length === 1) return names.join()
  const listed = [...names, ...(rows.length > names.length ? ['…'] : [])].join(', ')
  const { size } = new Set(rows.map(({ projectId }) => projectId))
  return `${plural(rows.length, 'alarm')} (${listed})${size > 1 ? ` in ${size} projects` : ''}`
}

const idsOf = (rows: AlarmRow[]): string[] => rows.map(({ alarmId }) => alarmId)

type Send = (
  client: VelinClient,
  rows: AlarmRow[],
  options: RequestOptions,
) => Promise<{ changed: number }>

/** One call for each project. It gives how many alarms changed. */
async function inEachProject(host: Host, verb: string, rows: AlarmRow[], send: Send) {
  let changed = 0
  const projects = new Map(rows.map(({ projectId, projectName }) => [projectId, projectName]))
  const steps = [...projects].map(([id, name]) => {
    const own = rows.filter(({ projectId }) => projectId === id)
    return {
      label: `${verb} ${plural(own.length, 'alarm')} of ${name}`,
      async run(options: RequestOptions) {
        changed += (await send(host.client.forProject(id), own, options)).changed
      },
    }
  })
  await runSteps(host, steps)
  return changed
}

/** A server that cannot check the raises itself leaves only the time between two calls. */
async function acknowledgeSeen(
  client: VelinClient,
  rows: AlarmRow[],
  comment: string | undefined,
  options: RequestOptions,
): Promise<{ changed: number }> {
  if (await client.supports('seenRaises')) {
    const seen = Object.fromEntries(rows.map(({ alarmId, raisedAt }) => [alarmId, raisedAt]))
    return client.alarms.acknowledge({ alarmIds: idsOf(rows), comment, seen }, options)
  }
  const active = await client.alarms.list({}, options)
  const raises = new Map(active.map(({ alarmId, raisedAt }) => [alarmId, raisedAt.getTime()]))
  const same = rows.filter(({ alarmId, raisedAt }) => raises.get(alarmId) === raisedAt.getTime())
  return client.alarms.acknowledge({ alarmIds: idsOf(same), comment }, options)
}

/** Reads an answer by the call's own rule, so that a refusal comes while it can still be mended. */
function checked<Value>(
  result: { error?: { issues: { message: string }[] } },
  value: Value,
): Value {
  const [issue] = result.error?.issues ?? []
  if (issue) throw new Error(issue.message)
  return value
}

async function askComment(host: Host, names: string): Promise<string | undefined> {
  if (!(await host.client.supports('alarmLevels'))) {
    return (await host.confirm(`Acknowledge ${names}?`)) ? '' : undefined
  }
  const rule = contract.alarms.acknowledge.body.shape.comment
  return host.question({
    label: `Acknowledge ${names}. Comment, if any: `,
    parse: (text) => checked(rule.safeParse(text), text.trim()),
  })
}

const isOpen = (row: AlarmRow): boolean =>
  isWaiting(row) || (row.state === 'shelved' && !row.acknowledgedAt && !row.suppressed && row.on)

/** Acknowledges the raises that the rows show, but for the `unseen`. A later raise stays waiting. */
async function acknowledge(
  host: Host,
  chosen: AlarmRow[],
  unseen: Set<AlarmRow>,
): Promise<Notice | undefined> {
  const open = chosen.filter(isOpen)
  const rows = open.filter((row) => !unseen.has(row))
  if (rows.length === 0) {
    const text =
      open.length > 0
        ? `Raised anew: ${namesOf(open)}. Nothing was acknowledged.`
        : `Nothing to acknowledge in ${namesOf(chosen)}.`
    host.refuse(text)
    return undefined
  }
  const comment = await askComment(host, namesOf(rows))
  if (comment === undefined) return undefined
  const changed = await inEachProject(host, 'acknowledge', rows, (client, own, options) =>
    acknowledgeSeen(client, own, comment || undefined, options),
  )
  const left = open.length - changed
  if (left === 0) return { text: acknowledgedText(changed), tone: 'good' }
  const why = `Left ${left}: raised anew, or acknowledged meanwhile.`
  return { text: `${acknowledgedText(changed)} ${why}`, tone: 'warning' }
}

async function shelve(host: Host, rows: AlarmRow[]): Promise<Notice | undefined> {
  await requireFeature(host.client, 'alarms.shelve', 'shelve alarms')
  const names = namesOf(rows)
  const length = await host.question({
    label: `Shelve ${names}. For how long [${usualShelving}]? `,
    parse(text) {
      const milliseconds = duration(text.trim() || usualShelving)
      const rule = contract.alarms.shelve.body.shape.minutes
      return checked(rule.safeParse(milliseconds / 60_000), milliseconds)
    },
  })
  if (length === undefined) return undefined
  const label = `Shelve ${names}. Reason, if any: `
  const reason = await host.question({ label, parse: (text) => text.trim() })
  if (reason === undefined) return undefined
  const changed = await inEachProject(host, 'shelve', rows, (client, own, options) =>
    client.alarms.shelve({ alarmIds: idsOf(own), minutes: length / 60_000, reason }, options),
  )
  return { text: shelvedText(changed, length), tone: changed < rows.length ? 'warning' : 'good' }
}

async function unshelve(host: Host, chosen: AlarmRow[]): Promise<Notice | undefined> {
  const rows = chosen.filter(({ shelvedUntil }) => shelvedUntil)
  if (rows.length === 0) {
    host.flash({ text: `Not shelved: ${namesOf(chosen)}.`, tone: 'warning' })
    return undefined
  }
  const changed = await inEachProject(host, 'unshelve', rows, (client, own, options) =>
    client.alarms.unshelve({ alarmIds: idsOf(own) }, options),
  )
  const warning = stillOnWarning(rows)
  if (warning) return { text: `${unshelvedText(changed)} ${warning}`, tone: 'warning' }
  return { text: unshelvedText(changed), tone: 'good' }
}

/** The keys that change alarms or their devices. */
export function changesOf(
  host: Host,
  unseenAmong: (rows: AlarmRow[]) => Set<AlarmRow>,
): MarkedAction<AlarmRow>[] {
  return [
    {
      keys: ['a'],
      hint: 'ack',
      help: 'Acknowledge, with a comment',
      run: (rows) => acknowledge(host, rows, unseenAmong(rows)),
    },
    {
      keys: ['z'],
      hint: 'shelve',
      help: 'Shelve, for at most 12 hours',
      run: (rows) => shelve(host, rows),
    },
    { keys: ['Z'], help: 'Unshelve', run: (rows) => unshelve(host, rows) },
    ...deviceChanges<AlarmRow>(host, (row) => ({
      project: projectOf(row),
      shortname: row.device,
    })).map((change) => ({ ...change, hint: undefined })),
  ]
}

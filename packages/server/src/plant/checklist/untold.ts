import { setImmediate as nextTurn } from 'node:timers/promises'
import type { ChecklistItem, DeviceFields } from '@velin/sdk'
import { aboutChecklist, aboutDeliveries, aboutEscalations } from '@velin/sdk/internal'
import type { Project } from '../../projects/project.ts'
import { gradesOf } from '../alarms/condition.ts'
import { type Definition, definitionOf, silence } from '../alarms/definition.ts'
import { onlyComputes } from '../devices/only-computes.ts'
import { forecast, type Setting } from '../escalation/explain/forecast.ts'
import { itemOf, Tally } from './item.ts'

/** Alarms that tell the same people, so that one forecast holds for all of them. */
export interface AlikeAlarms {
  device: Setting['device']
  definition: Definition
  tally: Tally
}

/** A project's alarms, with each device's silence. It reads every device. */
export async function readAlikeAlarms(project: Project): Promise<AlikeAlarms[]> {
  const alike = new Map<string, AlikeAlarms>()
  function add({ labels, smsUsers }: DeviceFields, definition: Definition, name: string): void {
    const { sendMsg, smsNumbers, sendEmail, mailAddresses } = definition.settings
    const priorities = gradesOf(definition.settings).map(({ priority }) => priority)
    const telling = [sendMsg, smsNumbers, sendEmail, mailAddresses, priorities]
    const key = JSON.stringify([labels, smsUsers, definition === silence, telling])
    const found = alike.get(key) ?? { device: { labels, smsUsers }, definition, tally: new Tally() }
    found.tally.add([name])
    alike.set(key, found)
  }
  for (const head of await project.list('device')) {
    const device = await project.get('device', head.id)
    const { shortname } = device
    if (!onlyComputes(head)) add(device, silence, shortname)
    for (const variable of device.variables.filter(({ alarm }) => alarm)) {
      add(device, definitionOf(shortname, variable), `${shortname}.${variable.name}`)
    }
    await nextTurn()
  }
  return [...alike.values()]
}

type Verdict = Pick<ChecklistItem, 'cause' | 'mend'> & {
  sentence: 'untold' | 'untoldSilence' | 'onlyShown'
}

function placeOf(obstacle: string, policy: string | null): string {
  const { noSmsGateway, noSmtpServer } = aboutDeliveries
  if (obstacle === noSmsGateway.en || obstacle === noSmtpServer.en) return 'server'
  if (policy !== null) return 'onCall'
  return obstacle === aboutEscalations.noAddress.en ? 'alarms' : 'smsSets'
}

/** Why an alarm reaches nobody at one of its levels, if there is such a level. */
function judge(setting: Setting, definition: Definition): Verdict | undefined {
  const untold = forecast(setting, definition).filter(({ reachesSomebody }) => !reachesSomebody)
  if (untold.length === 0) return undefined
  const [deadEnd] = untold.flatMap(({ recipients }) => recipients)
  const sentence = definition === silence ? 'untoldSilence' : 'untold'
  if (deadEnd?.obstacle) {
    const cause = deadEnd.obstacle
    return { sentence, cause, mend: { place: placeOf(cause, deadEnd.policy) } }
  }
  const isGrave = untold.some(({ priority }) => priority === 'critical' || priority === 'high')
  const cause = aboutChecklist.allOff()
  return { sentence: isGrave ? sentence : 'onlyShown', cause, mend: { place: 'alarms' } }
}

/** The alarms that would reach nobody if they were raised now, with one item for each cause. */
export function untoldItems(
  alarms: readonly AlikeAlarms[],
  setting: Omit<Setting, 'device'>,
): ChecklistItem[] {
  const byVerdict = new Map<string, Verdict & { tally: Tally }>()
  for (const { device, definition, tally } of alarms) {
    const verdict = judge({ ...setting, device }, definition)
    if (!verdict) continue
    const key = JSON.stringify(verdict)
    const found = byVerdict.get(key) ?? { ...verdict, tally: new Tally() }
    found.tally.add(tally.names, tally.count)
    byVerdict.set(key, found)
  }
  return [...byVerdict.values()].map(({ sentence, tally: { names, count }, ...verdict }) => {
    const text = aboutChecklist[sentence]({ count })
    const isFault = sentence !== 'onlyShown'
    return itemOf({ kind: 'untold', isFault, text, names, count, ...verdict })
  })
}

import { type DeviceFields, type Explanation, type Labels, nameKey } from '@velin/sdk'
import {
  aboutExplanations,
  formatDelay,
  labelTexts,
  type PolicyRecord,
  type Recipient,
  recipientKey,
} from '@velin/sdk/internal'
import { second } from '../../../platform/time.ts'
import { audienceOf } from '../../alarms/audience.ts'
import { type Grade, gradesOf } from '../../alarms/condition.ts'
import type { Definition } from '../../alarms/definition.ts'
import { type Channels, missingGateway } from '../../notifications/outbox.ts'
import type { Telling } from '../../notifications/telling.ts'
import { maxRepeats } from '../course.ts'
import { ownRecipients } from '../own-recipients.ts'
import { type Reached, Roster } from '../roster.ts'

type Level = Explanation['alarms'][number]['levels'][number]
type Line = Level['recipients'][number]

/** All that decides who is told of one device's alarms. The roster has the moment of the raise. */
export interface Setting {
  roster: Roster
  device: Pick<DeviceFields, 'labels' | 'smsUsers'>
  activeNumbers: readonly string[]
  channels: Channels
  /** The `nameKey` of each webhook that has a URL. */
  webhooks: ReadonlySet<string>
}

function outcomeOf(setting: Setting, to: Telling['to']): Pick<Line, 'recipient' | 'obstacle'> {
  if ('nobody' in to) return { recipient: null, obstacle: to.nobody }
  const { channel, address } = to
  if (channel !== 'webhook')
    return { recipient: address, obstacle: missingGateway(channel, setting.channels) ?? null }
  const hasUrl = setting.webhooks.has(nameKey(address))
  return { recipient: `webhook:${address}`, obstacle: hasUrl ? null : aboutExplanations.noUrl() }
}

function ownReason({ device }: Setting, { settings }: Definition, to: Recipient): string {
  if (to.channel === 'email') return aboutExplanations.ownAddress()
  const users = audienceOf([{ sendMsg: true }], device, []).recipients
  if (users.some((user) => recipientKey(user) === recipientKey(to)))
    return aboutExplanations.smsUser()
  return settings.smsNumbers?.length ? aboutExplanations.ownNumber() : aboutExplanations.activeSet()
}

function ownLines(setting: Setting, definition: Definition, hasPolicy: boolean): Line[] {
  const audience = audienceOf([definition.settings], setting.device, setting.activeNumbers)
  const isOfDevice = definition.subject.variable === null
  return ownRecipients(audience, { isOfDevice, hasPolicy }).map((to) => ({
    after: 0,
    ...outcomeOf(setting, to),
    policy: null,
    group: null,
    reason: 'nobody' in to ? aboutExplanations.ownSettings() : ownReason(setting, definition, to),
  }))
}

function dutyReason(group: string, { duty }: Reached): string {
  if (!duty) return aboutExplanations.ofGroup({ group })
  const member = duty.insteadOf
  return member
    ? aboutExplanations.standsIn({ group, member })
    : aboutExplanations[duty.why]({ group })
}

/** Each step reads the rota at its own time, which may be in the next shift. */
function policyLines(setting: Setting, { name, steps }: PolicyRecord): Line[] {
  const { duty, time } = setting.roster
  return steps.flatMap(({ after, notify }) => {
    const then = new Roster(duty, time + after * second)
    return notify.flatMap((group) =>
      then.reach(group).map((reached) => ({
        after,
        ...outcomeOf(setting, reached.to),
        policy: name,
        group,
        reason: dutyReason(group, reached),
      })),
    )
  })
}

function policyReason(
  { priorities, selector, repeat, onReturn }: PolicyRecord,
  mismatch: ReturnType<Roster['mismatch']>,
  labels: Labels,
): string {
  if (mismatch === 'priority') {
    const words = priorities.map((priority) => aboutExplanations[priority]())
    return aboutExplanations.otherPriority({ priorities: words })
  }
  if (mismatch === 'labels') {
    const own = labelTexts(labels).join(', ')
    return own
      ? aboutExplanations.otherLabels({ selector, labels: own })
      : aboutExplanations.noLabels({ selector })
  }
  const parts = [aboutExplanations.runs()]
  if (repeat !== null)
    parts.push(aboutExplanations.repeats({ delay: formatDelay(repeat), count: maxRepeats }))
  if (onReturn) parts.push(aboutExplanations.tellsReturn())
  return aboutExplanations.matches({ parts })
}

function forecastAt(setting: Setting, definition: Definition, grade: Grade): Level {
  const { roster, device } = setting
  const { labels = {} } = device
  const judged = roster.duty.policies.map((policy) => ({
    policy,
    mismatch: roster.mismatch(policy, grade.priority, labels),
  }))
  const running = judged.filter(({ mismatch }) => !mismatch).map(({ policy }) => policy)
  const recipients = [
    ...ownLines(setting, definition, running.length > 0),
    ...running.flatMap((policy) => policyLines(setting, policy)),
  ].sort((one, other) => one.after - other.after)
  return {
    ...grade,
    reachesSomebody: recipients.some(({ obstacle }) => obstacle === null),
    recipients,
    policies: judged.map(({ policy, mismatch }) => ({
      name: policy.name,
      matches: !mismatch,
      reason: policyReason(policy, mismatch, labels),
    })),
  }
}

/** Whom an alarm would reach at each of its levels, by the same rules as a real raise. */
export function forecast(setting: Setting, definition: Definition): Level[] {
  return gradesOf(definition.settings).map((grade) => forecastAt(setting, definition, grade))
}

import { describe, expect, it } from 'vitest'
import { aboutDeliveries } from '../sentences/catalogues/deliveries.ts'
import { aboutOutbox } from '../sentences/catalogues/outbox.ts'
import {
  type AlarmGroup,
  countAlarms,
  countDevices,
  countMessages,
  type JudgedDevice,
  judgeOverview,
  type MessageGroup,
  type ProjectFacts,
} from './overview.ts'

const now = new Date('2026-03-01T02:00Z')

function message(state: string, latest: number, more: Partial<MessageGroup> = {}): MessageGroup {
  const usual = { isTest: false, channel: 'sms', recipient: 'duty', detail: state, count: 1 }
  return { ...usual, state, latest, ...more }
}

function project(
  name: string,
  alarm?: Omit<AlarmGroup, 'count'>,
  trouble?: JudgedDevice['trouble'],
): ProjectFacts {
  const subject = { alarmId: '1', device: 'A', variable: 'A.B.C', description: '' }
  const first = alarm && {
    ...subject,
    priority: alarm.priority ?? undefined,
    on: true,
    raisedAt: now,
  }
  return {
    id: name.length,
    name,
    status: 1,
    unreadable: null,
    alarms: countAlarms(alarm ? [{ ...alarm, count: 1 }] : [], first ?? null),
    devices: countDevices([{ shortname: 'A', lastMessage: now, trouble }]),
    messages: countMessages([]),
  }
}

describe('a failed message', () => {
  it.each([
    ['an earlier one reached its recipient', message('sent', 1), 1],
    ['a later one reached somebody else', message('sent', 9, { recipient: 'chief' }), 1],
    ['a later test went by mail', message('sent', 9, { isTest: true, channel: 'email' }), 1],
    ['a later test failed too', message('failed', 9, { isTest: true }), 1],
    ['a later one reached its recipient', message('sent', 9), 0],
    ['a later test went to anybody', message('sent', 9, { isTest: true, recipient: 'me' }), 0],
  ])('after %s', (_, other, stillFailing) => {
    expect(countMessages([message('failed', 5), other])).toMatchObject({ failed: 1, stillFailing })
  })
})

it('tells messages that were kept back from those that had nothing left to say', () => {
  const details = [aboutDeliveries.projectNew(), aboutOutbox.cameOnAgain(), 'Nobody is on duty.']
  expect(countMessages(details.map((detail, at) => message('notSent', -at, { detail })))).toEqual({
    failed: 0,
    stillFailing: 0,
    late: 0,
    notSent: 1,
    keptBack: 1,
    cause: 'Nobody is on duty.',
  })
})

it('names the devices that fell silent most lately, and counts them all', () => {
  const devices = [3, 1, 7, 2, 6, 5, 4].map(
    (at): JudgedDevice => ({ shortname: `PS${at}`, lastMessage: new Date(at), trouble: 'silent' }),
  )
  const { silent, first } = countDevices(devices)
  expect(silent).toBe(7)
  expect(first.silent.map(({ shortname }) => shortname).join()).toBe('PS7,PS6,PS5,PS4,PS3')
})

it('puts the worst project first, and needs nobody for what was seen to', () => {
  const facts = [
    project('calm'),
    project('repaired', undefined, 'outOfService'),
    project('shelved', { priority: 'critical', standing: 'shelved' }),
    project('seen', { priority: 'critical', standing: 'acknowledged' }),
    project('low', { priority: 'low', standing: 'unacknowledged' }),
    project('silent', undefined, 'silent'),
    { ...project('broken'), unreadable: 'No.', devices: null },
    project('critical', { priority: 'critical', standing: 'unacknowledged' }),
  ]
  const { projects, needsPerson } = judgeOverview(facts, null, now)
  expect(projects.map(({ name, needs }) => [name, ...needs].join(' '))).toEqual([
    'critical alarms',
    'broken unreadable',
    'silent devices',
    'low alarms',
    'seen',
    'calm',
    'repaired',
    'shelved',
  ])
  expect([needsPerson, judgeOverview(facts.slice(0, 4), null, now).needsPerson]).toEqual([
    true,
    false,
  ])
})

it('cuts off the calmest projects, and says how many', () => {
  const calm = Array.from({ length: 1001 }, (_, at) => project(`A${at}`))
  const { projects, omitted } = judgeOverview(
    [...calm, project('Z', undefined, 'silent')],
    null,
    now,
  )
  expect([projects.length, projects[0]?.name, omitted]).toEqual([1000, 'Z', 2])
})

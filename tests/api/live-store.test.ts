import { expect, it } from 'vitest'
import { queueNotifications } from '../../packages/server/src/plant/notifications/outbox.ts'
import { sendDue } from '../../packages/server/src/plant/notifications/sender.ts'
import { applyRetention } from '../../packages/server/src/plant/runtime/retention.ts'
import type { LiveDb } from '../../packages/server/src/plant/store/live-db.ts'
import { describeOnBoth } from '../support/engines.ts'
import { withLiveDb } from '../support/live-db.ts'

const second = 1000
const minute = 60 * second
const day = 1440 * minute

describeOnBoth('With the clock in hand, the store', (engine) => {
  let db: LiveDb
  let lastProject = 0
  withLiveDb(engine, (opened) => {
    db = opened
  })

  function outbox({ channels = { sms: true, email: true }, deliver = () => {} } = {}) {
    const project = { id: ++lastProject, name: 'Plant', status: 1 }
    const sent: string[] = []
    let now = 1_800_000_000_000
    let raised = 0
    const parts = {
      db,
      now: () => now,
      obstacleTo: async () => undefined,
      report() {},
      async deliver({ body }) {
        deliver()
        sent.push(body)
      },
    }
    return {
      sent,
      rows: () =>
        db
          .selectFrom('outbox')
          .selectAll()
          .where('project_id', '=', project.id)
          .orderBy('id')
          .execute(),
      raise(count) {
        const alarms = Array.from({ length: count }, () => ({
          alarm: {
            variable: `A.B.C${++raised}`,
            description: '',
            value: '1',
            unit: '',
            raised_at: now,
          },
          recipients: [{ channel: 'sms', address: '+420000000001' }],
        }))
        return db
          .transaction()
          .execute((transaction) => queueNotifications(transaction, project, alarms, channels, now))
      },
      async pass(milliseconds) {
        now += milliseconds
        while (await sendDue(parts, 'sms'));
      },
    }
  }

  it('turns a flood into digests, and stops when the flood is over', async () => {
    const { raise, pass, sent } = outbox()
    await raise(9)
    await raise(3)
    await raise(3)
    await pass(29 * second)
    expect(sent.splice(0)).toHaveLength(10)
    await pass(second)
    expect(sent.splice(0)).toEqual(['Plant: 5 more alarms\nA.B.C11\nA.B.C12\nA.B.C13\nand 2 more'])
    await raise(1)
    await pass(4 * minute)
    expect(sent).toEqual([])
    await pass(minute)
    expect(sent.splice(0)).toEqual(['Plant: 1 more alarm\nA.B.C16'])
    await pass(10 * minute)
    await raise(1)
    await pass(0)
    expect(sent).toEqual([
      expect.stringMatching(/^ALARM Plant: A.B.C17, value 1, 2027-01-15 08:15:30 UTC$/),
    ])
  })

  it('tries a message again with longer and longer waits, and then gives up', async () => {
    const { raise, pass, rows } = outbox({
      deliver() {
        throw new Error('No signal')
      },
    })
    await raise(1)
    for (const wait of [0, 1, 1, 4]) await pass(wait * second)
    expect(await rows()).toMatchObject([{ state: 'pending', attempts: 2, detail: 'No signal' }])
    for (let round = 0; round < 40; round++) await pass(30 * minute)
    expect(await rows()).toMatchObject([{ state: 'failed', attempts: 13 }])
  })

  it('does not send what has waited for over a day', async () => {
    const { raise, pass, rows, sent } = outbox()
    await raise(1)
    await pass(day + minute)
    expect(await rows()).toMatchObject([
      { state: 'notSent', detail: 'It had waited for over a day.' },
    ])
    expect(sent).toEqual([])
  })

  it('shows a message as not sent when there is no gateway', async () => {
    const { raise, pass, rows, sent } = outbox({ channels: { sms: false, email: true } })
    await raise(1)
    await pass(minute)
    expect(await rows()).toMatchObject([
      { state: 'notSent', detail: 'The server has no SMS gateway.' },
    ])
    expect(sent).toEqual([])
  })

  it("drops only what is past its project's retention", async () => {
    const rows = [1, 2].flatMap((project_id) =>
      [1, 2].flatMap((code) =>
        [1, 9].map((days) => ({ project_id, code, time: days * day, value: days })),
      ),
    )
    await db.insertInto('samples').values(rows).execute()
    await applyRetention(db, 1, { trendDays: 5, historyDays: 0 }, 10 * day)
    await applyRetention(db, 2, { trendDays: 0, historyDays: 5 }, 10 * day)
    const left = await db
      .selectFrom('samples')
      .selectAll()
      .orderBy('project_id')
      .orderBy('code')
      .orderBy('time')
      .execute()
    expect(left).toEqual(rows.filter(({ project_id, value }) => project_id === 2 || value === 9))
  })
})

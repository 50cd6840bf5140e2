import { defaultDeviceFields } from '@velin/sdk'
import { expect, it } from 'vitest'
import { readWholeContacts } from '../../packages/server/src/plant/devices/contact-table.ts'
import { queueNotifications } from '../../packages/server/src/plant/notifications/outbox.ts'
import { moveStoredTimes } from '../../packages/server/src/plant/runtime/clock-step.ts'
import { Recorder } from '../../packages/server/src/plant/runtime/recorder.ts'
import { Superseded, Term } from '../../packages/server/src/plant/runtime/term.ts'
import { TrackedDevice } from '../../packages/server/src/plant/runtime/tracked-device.ts'
import { describeOnBoth } from '../support/engines.ts'
import { withLiveDb } from '../support/live-db.ts'

const channels = { sms: true, email: true }
const names = { code: 1, device: 'A', variable: 'A.B.X', description: '', unit: '' }

describeOnBoth('The recorder', (engine) => {
  let db
  let lastProject = 0
  withLiveDb(engine, (opened) => {
    db = opened
  })

  async function recording() {
    const project = { id: ++lastProject, name: 'Plant', status: 1 }
    const [recorder, term] = [new Recorder(channels), new Term()]
    await term.claim(db, { instance: 'one', succession: 'killed', now: 0 })
    let time = 0
    const rows = (table) =>
      db.selectFrom(table).selectAll().where('project_id', '=', project.id).orderBy('id').execute()
    return {
      ...{ project, recorder, rows },
      signal(...types) {
        for (const type of types) {
          recorder.addSignal(project, {
            deviceId: 1,
            code: 1,
            action: { type },
            time: ++time,
            names,
            recipients: [],
          })
        }
      },
      write: (through = db) => recorder.write(through, term, time, null),
      changes: async () => (await rows('alarm_log')).map(({ change, time }) => `${change} ${time}`),
    }
  }

  it('stores nothing twice when only the answer to a commit was lost', async () => {
    const { signal, write, changes } = await recording()
    const execute = async (work) => {
      await db.transaction().execute(work)
      throw new Error('The connection was lost')
    }
    signal('raise', 'return')
    await expect(write({ transaction: () => ({ execute }) })).rejects.toThrow('was lost')
    signal('raise')
    expect([(await write()).raised, (await write()).raised]).toEqual([1, 1])
    expect(await changes()).toEqual(['raised 1', 'returned 2', 'raised 3'])
  })

  it('stores the later of a device that was removed and brought back within one write', async () => {
    const { project, recorder, write } = await recording()
    const fields = { ...defaultDeviceFields, id: 900, shortname: 'A', identificator: 1, port: 1 }
    for (const port of [1, 2]) {
      const device = new TrackedDevice(project, fields, {}, recorder, 0)
      device.reports([{ name: 'B.X', type: 'INT' }])
      device.deliver([], { address: '127.0.0.1', port }, 1)
    }
    await write()
    expect(await readWholeContacts(db, project.id, [900])).toMatchObject([{ port: 2 }])
  })

  it('stores nothing once another server has taken over', async () => {
    const { signal, write, changes } = await recording()
    signal('raise')
    await new Term().claim(db, { instance: 'two', succession: 'takeover', now: 1 })
    await expect(write()).rejects.toThrow(Superseded)
    expect(await changes()).toEqual([])
  })

  it('leaves an alarm in its true state when there is no room for all of its changes', async () => {
    const { recorder, signal, write, changes, rows } = await recording()
    recorder.unwritten.limit = 2
    signal('raise', 'return', 'raise', 'return', 'raise', 'return', 'raise')
    await write()
    expect(await changes()).toEqual([
      'raised 1',
      'returned 2',
      'raised 5',
      'returned 6',
      'raised 7',
    ])
    expect(await rows('gaps')).toMatchObject([{ cause: 'overflow', time: 3, until: 4, lost: 2 }])
  })

  it('ends a flood of messages after ten minutes, though the clock went back an hour', async () => {
    const { project, rows } = await recording()
    const [hour, start] = [3_600_000, Date.parse('2026-03-01')]
    const alarm = { ...names, value: '1', raised_at: start }
    const raised = { alarm, recipients: [{ channel: 'sms', address: '+420000000001' }] }
    await queueNotifications(db, project, Array(10).fill(raised), channels, start)
    await moveStoredTimes(db, -hour, start - hour)
    for (const minutes of [9, 11]) {
      await queueNotifications(db, project, [raised], channels, start - hour + minutes * 60_000)
    }
    const later = (await rows('outbox')).filter(({ kind }) => kind === 'alarm').slice(10)
    expect(later.map(({ state }) => state)).toEqual(['digested', 'pending'])
  })
})

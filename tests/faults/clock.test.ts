import { followAlarms } from '@velin/sdk'
import { expect, it } from 'vitest'
import { fakeClock } from '../support/clock.ts'
import { describeOnBoth } from '../support/engines.ts'
import { startSmsGateway } from '../support/gateways.ts'
import { metricOf } from '../support/metrics.ts'
import { addStation, logLines } from '../support/station.ts'

const hour = 3_600_000
const file = `name;type;alarm;delay;trend;period;sendMsg;smsNumbers
B.FAULT;BOOL;yes;;;;yes;+420000000001
B.SLOW;BOOL;yes;2;;;;
B.STUCK;BOOL;yes;600;;;;
B.LEVEL;INT;;;yes;1;;
`

describeOnBoth('A clock that is set', ({ start }) => {
  async function plant(fields = {}, env = {}) {
    const clock = fakeClock()
    const server = await start({ env: { ...clock.env, ...env } })
    const { client } = await server.signIn()
    const station = await addStation(server, client, file, fields)
    const { project, settle } = station
    await settle()
    const steps = () => logLines(server).filter((line) => line.includes('The clock has gone'))
    async function set(shift) {
      const before = steps().length
      await clock.set(shift)
      await expect.poll(steps).toHaveLength(before + 1)
      await settle()
    }
    return {
      ...station,
      ...{ clock, server, client, set, steps },
      state: async () => (await project.deviceStatus.list())[0].state,
      quality: async () => (await project.values.list())[0].quality,
      alarms: async () => (await project.alarms.list()).map(({ variable }) => variable),
    }
  }

  it('back holds up neither a silence nor a delay', async () => {
    const { device, settle, set, steps, alarms, state, quality } = await plant({ timeout: 4 })
    await device.send({ 'B.SLOW': 1 })
    await settle()
    await set(-hour)
    await expect.poll(alarms).toEqual([null, 'PLANT1.B.SLOW'])
    expect([await state(), await quality()]).toEqual(['stale', 'stale'])
    expect(steps()).toEqual([expect.stringContaining('WARN The clock has gone back seconds=3600')])
  })

  it('forward ends no timeout, delay or shelf, and is a gap until it is put right', async () => {
    const { device, project, settle, set, alarms, state, quality, clock } = await plant()
    await device.send({ 'B.FAULT': 1, 'B.STUCK': 1 })
    await settle()
    await project.alarms.shelve({
      alarmIds: [(await project.alarms.list())[0].alarmId],
      minutes: 30,
    })
    for (const shift of [5 * hour, 0]) {
      await set(shift)
      await device.send()
      await settle()
      const [{ shelvedUntil }] = await project.alarms.list()
      expect(Math.round((shelvedUntil - clock.now()) / 600_000)).toBe(3)
      expect([await alarms(), await state(), await quality()]).toEqual([
        ['PLANT1.B.FAULT'],
        'online',
        'good',
      ])
      const history = await project.alarms.history({ gaps: 'include' })
      expect(history.map(({ change }) => change)).toEqual(['gap', 'shelved', 'raised'])
      expect(history[0].gap.cause).toBe('clock')
      expect(Math.round((history[0].gap.to - history[0].time) / hour)).toBe(shift / hour)
    }
  })

  it('back moves the end of a shelf in an open stream too', async () => {
    const { device, project, settle, set } = await plant()
    await device.send({ 'B.FAULT': 1 })
    await settle()
    const [{ alarmId }] = await project.alarms.list()
    await project.alarms.shelve({ alarmIds: [alarmId], minutes: 30 })
    const lists = followAlarms(project.alarms, { signal: AbortSignal.timeout(40_000) })
    const nextEnd = async () => (await lists.next()).value[0].shelvedUntil
    const before = await nextEnd()
    await set(-hour)
    expect(Math.round(((await nextEnd()) - before) / hour)).toBe(-1)
    await lists.return([])
  })

  it('back delays no retry of a message', async () => {
    const sms = await startSmsGateway()
    sms.answer = { status: 500, body: 'Busy' }
    const { device, project, set } = await plant({}, { VELIN_SMS_URL: `${sms.url}/?to={to}` })
    await project.projects.setStatus({ status: 1 })
    await device.send({ 'B.FAULT': 1 })
    await expect.poll(() => project.notifications.list()).toMatchObject([{ detail: /500/ }])
    await set(-hour)
    sms.answer = { status: 200, body: '' }
    await expect.poll(() => project.notifications.list()).toMatchObject([{ state: 'sent' }])
    await sms.stop()
  })

  it('back gives a repeated period the new sample, and counts the old one', async () => {
    const { device, project, client, settle, set } = await plant()
    // The middle of a minute, so that no step of the test crosses into the next.
    const shift = hour - (Date.now() % 60_000) + 10_000
    for (const [minutes, level] of [
      [0, 1],
      [2, 2],
      [-2, 3],
      [0, 4],
    ]) {
      await set(shift + minutes * 60_000)
      await device.send({ 'B.LEVEL': level })
      await settle()
    }
    const [{ values }] = await project.trends.read({ to: new Date(Date.now() + 2 * hour) })
    expect(values).toEqual([3, 4, 2])
    expect(await metricOf(client, 'history_rows_dropped_total')).toBe(1)
  })

  it('back while the server is off leaves no device online, even when it catches up', async () => {
    const { device, settle, server, clock, set, state, quality } = await plant()
    await device.send()
    await settle()
    await server.stop()
    clock.setForNextStart(-hour)
    await server.start()
    await settle()
    expect([await state(), await quality()]).toEqual(['stale', 'stale'])
    await set(0)
    expect([await state(), await quality()]).toEqual(['stale', 'stale'])
  })
})

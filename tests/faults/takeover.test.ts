import { expect, it } from 'vitest'
import { fakeDevice } from '../support/device.ts'
import { describeOnOwnPostgres } from '../support/engines.ts'
import { startSmsGateway } from '../support/gateways.ts'
import { holdLock, untilWaiting } from '../support/locks.ts'
import { freePort } from '../support/scratch.ts'
import { addStation, logLines } from '../support/station.ts'

const file = `name;type;alarm;sendMsg;smsNumbers;event;trigger
BOILER.FAULT;BOOL;yes;yes;+420000000001;;
BOILER.COUNT;INT;;;;yes;3
`

describeOnOwnPostgres('Two servers', ({ start, postgres }) => {
  it('both answer for values and alarms, and a takeover repeats nothing', async () => {
    const sms = await startSmsGateway()
    const env = { VELIN_SMS_URL: `${sms.url}/?to={to}&text={text}` }
    const first = await start({ env })
    const { databaseUrl } = first.options
    const second = await start({
      databaseUrl,
      env: { ...env, VELIN_UDP_PORT: String(first.udpPort) },
    })
    const { client } = await second.signIn()
    const { project, device, settle } = await addStation(first, client, file)
    await project.projects.setStatus({ status: 1 })
    const stream = project.values
      .watch({ variables: ['PLANT1.BOILER.COUNT'] })
      [Symbol.asyncIterator]()
    const next = async () => (await stream.next()).value.values[0].value
    expect(await next()).toBeNull()

    await settle()
    await device.send({ 'BOILER.FAULT': 1, 'BOILER.COUNT': 1 })
    expect(await next()).toBe(1)
    await expect.poll(() => project.notifications.list()).toMatchObject([{ state: 'sent' }])
    await project.alarms.acknowledge({ alarmIds: ['1'] })
    const alarms = await project.alarms.list()

    await first.stop('SIGKILL')
    await settle()
    await device.send({ 'BOILER.COUNT': 2 })
    expect(await next()).toBe(2)
    await stream.return()
    expect(await project.alarms.list()).toEqual(alarms)
    expect(await project.events.history()).toMatchObject([{ previous: 1, value: 2 }])
    expect(sms.requests).toHaveLength(1)

    await (await postgres()).stop()
    await expect.poll(() => logLines(second).join('\n')).toMatch('no longer receives')
    await (await postgres()).start()
    await expect.poll(() => settle().then(() => true)).toBe(true)
    await device.send({ 'BOILER.FAULT': 0 })
    await expect.poll(() => project.alarms.list()).toEqual([])
    expect(sms.requests).toHaveLength(1)
    await sms.stop()
  })

  it('hand over when the active one freezes in the middle of a write', async () => {
    const first = await start()
    const { databaseUrl } = first.options
    // The frozen one keeps its UDP port.
    const second = await start({ databaseUrl, env: { VELIN_UDP_PORT: String(await freePort()) } })
    const { project, device, settle } = await addStation(
      first,
      (await second.signIn()).client,
      file,
    )
    await device.send({ 'BOILER.COUNT': 1 })
    await settle()

    const release = await holdLock(databaseUrl, 'lock velin_live.event_log in share mode')
    await device.send({ 'BOILER.COUNT': 2 })
    await untilWaiting(databaseUrl, 1)
    process.kill(first.pid, 'SIGSTOP')
    await release()

    const moved = await fakeDevice(second, { comext: file, identificator: device.identificator })
    moved.sequence = device.sequence
    const events = async () => (await project.events.history()).map(({ value }) => value)
    async function eventsAfterSending() {
      await moved.send({ 'BOILER.COUNT': 3 })
      return events()
    }
    await expect.poll(eventsAfterSending, { timeout: 60_000, interval: 500 }).toEqual([3])

    process.kill(first.pid, 'SIGCONT')
    await expect.poll(() => logLines(first).join('\n')).toMatch('no longer receives')
    expect(await first.stop()).toBe(0)
    expect(await events()).toEqual([3])
  })
})

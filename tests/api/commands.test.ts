import { createClient, type VelinClient } from '@velin/sdk'
import { toCzech } from '@velin/sdk/internal'
import modbus from 'modbus-serial'
import { beforeAll, expect, it } from 'vitest'
import { velinFor } from '../cli/support/index.ts'
import { describeOn } from '../support/engines.ts'
import { freePort } from '../support/scratch.ts'
import { addAccount } from '../support/seed.ts'
import type { TestServer } from '../support/server.ts'
import { addStation } from '../support/station.ts'

const file = 'name;type;divider;address\nBOILER.SETPOINT;INT;10;\nBOILER.MODE;USINT;;40\n'
const variable = 'PLANT1.BOILER.SETPOINT'
const loopback = { ipAddress: '127.0.0.1' }

describeOn('SQLite', 'A command', ({ start }) => {
  let server: TestServer
  let client: VelinClient
  beforeAll(async () => {
    server = await start()
    ;({ client } = await server.signIn())
  })

  /** A station, with a user who may write any number to either variable. */
  async function commanded(fields, comext = file) {
    const station = await addStation(server, client, comext, fields)
    const { project, projectId } = station
    const command = [variable, 'PLANT1.BOILER.MODE'].map((name) => ({
      variable: name,
      min: -1e6,
      max: 1e6,
    }))
    await project.displays.add({ name: 'Controls', active: true, elements: { command } })
    await project.projects.setStatus({ status: 1 })
    const login = await addAccount(client, 'users')
    await project.members.addUser(login)
    await project.members.setRights({ userId: login.id, level: 1 })
    const { token } = await createClient({ url: server.url }).runner.login(login)
    const { runner } = createClient({
      url: server.url,
      credentials: { token },
      project: projectId,
      sentenceKeys: true,
    })
    return { ...station, runner }
  }

  it('has the documented bytes, a rising number, and the outcome that the device gives', async () => {
    const { device, runner, settle } = await commanded({ ...loopback, identificator: 1001 })
    await device.send({}, { boot: 7, littleEndian: true })
    await settle()
    expect(await runner.command({ variable, value: 70 })).toMatchObject({ outcome: 'confirmed' })
    device.answer = 5
    expect(await runner.command({ variable: 'PLANT1.BOILER.MODE', value: 3 })).toMatchObject({
      outcome: 'refused',
    })
    device.answer = undefined
    expect(await runner.command({ variable, value: 1 })).toMatchObject({ outcome: 'noAnswer' })
    expect(device.received.map((bytes) => bytes.toString('hex'))).toEqual([
      expect.stringMatching(/^564c0101000003e9.{8}00000007.{8}0000000000020001bc02$/),
      expect.stringMatching(/^564c0101000003e9.{8}00000007.{8}000000280001000103$/),
      expect.any(String),
    ])
    const [first, second] = device.received.map((bytes) => bytes.readUInt32BE(16))
    expect(second).toBeGreaterThan(first)
  })

  it('has a negative address for an 8bit device, 0 too, and can save to flash', async () => {
    const { device, runner } = await commanded({ ...loopback, type: ['8bit', 'saveToFlash'] })
    await runner.command({ variable, value: 1 })
    await runner.command({ variable: 'PLANT1.BOILER.MODE', value: 1 })
    expect(await runner.saveToFlash({ device: 'PLANT1' })).toMatchObject({ outcome: 'confirmed' })
    expect(device.received.map((bytes) => [bytes[3], bytes.readInt32BE(20)])).toEqual([
      [1, -1],
      [1, -41],
      [2, 0],
    ])
  })

  it('needs a value that fits, a static IP or a key, and an allowed address', async () => {
    const { project, id, device, runner, settle } = await commanded({})
    const write = (value = 1) => runner.command({ variable, value })
    await expect(write(9999)).rejects.toThrow('does not fit INT')
    await expect(write()).rejects.toThrow('needs a static IP or a key')
    device.key = (await project.deviceStatus.setKey({ id })).key
    await device.send()
    await settle()
    await expect(write()).rejects.toThrow('is not allowed for this project')
    expect(device.received).toEqual([])
    await project.addresses.allow({ address: '127.0.0.1' })
    expect(await write()).toMatchObject({ outcome: 'confirmed' })
    device.key = undefined
    expect(await write()).toMatchObject({ outcome: 'noAnswer' })
  })

  it('with a stamp is carried out once, and only while the stamp is young', async () => {
    const { device, runner } = await commanded({ ...loopback, type: ['saveToFlash'] })
    const { stamp } = await runner.stamp()
    const send = (stamp) => runner.command({ variable, value: 1, stamp })
    expect(await Promise.all([send(stamp), send(stamp)])).toMatchObject([
      { outcome: 'confirmed' },
      { outcome: 'confirmed' },
    ])
    const [issuer, tick, time] = stamp.split('_')
    // Its own stamps the server judges by a clock that nobody sets, and another's by the time of day.
    for (const old of [`${issuer}_${tick - 5001}_${time}`, `other_${tick}_${time - 5001}`]) {
      await expect(send(old)).rejects.toThrow('over 5 s old. Nothing was sent.')
      await expect(runner.saveToFlash({ device: 'PLANT1', stamp: old })).rejects.toThrow('5 s old')
    }
    await expect(send('now')).rejects.toMatchObject({ code: 'invalid' })
    expect(device.received).toHaveLength(1)
    expect((await client.audit.list())[1].detail).toContain('not sent. The command was over 5 s')
    expect(await send(`other_0_${Date.now()}`)).toMatchObject({ outcome: 'confirmed' })
  })

  it('is carried out again if another with its stamp has come between', async () => {
    const { device, runner } = await commanded(loopback)
    const { stamp } = await runner.stamp()
    for (const value of [1, 0, 1, 1]) await runner.command({ variable, value, stamp })
    expect(device.received).toHaveLength(3)
  })

  it('is obeyed by the simulator', async () => {
    const { projectId, runner, values } = await commanded({
      ...loopback,
      port: await freePort(),
      type: ['8bit'],
    })
    const simulator = velinFor(server, { project: projectId }).spawn('simulate')
    try {
      await expect.poll(values).toEqual([75, expect.any(Number)])
      expect(await runner.command({ variable, value: 61.5 })).toMatchObject({
        outcome: 'confirmed',
      })
      await expect.poll(values).toEqual([61.5, expect.any(Number)])
    } finally {
      simulator.kill('SIGINT')
    }
    expect(await simulator).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining(`set ${variable} to 61.5`),
    })
  })

  it('reaches a polled device over its connection', async () => {
    const registers = [200, 1]
    const port = await freePort()
    const vector = {
      getHoldingRegister: (address) => registers[address],
      setRegister: (address, value) => registers.splice(address, 1, value),
    }
    const equipment = new modbus.ServerTCP(vector, { host: '127.0.0.1', port, unitID: 1 })
    const polling = { host: '127.0.0.1', port, unit: 1, interval: 0.2, wordOrder: 'big' }
    const polledFile =
      'name;type;divider;address\nBOILER.SETPOINT;INT;10;hr:0\nBOILER.MODE;UINT;;hr:1\n'
    const { runner, values } = await commanded({ polling }, polledFile)
    await expect.poll(values).toEqual([20, 1])
    expect(await runner.command({ variable, value: -1.5 })).toMatchObject({ outcome: 'confirmed' })
    await expect.poll(values).toEqual([-1.5, 1])
    vector.setRegister = () => Promise.reject({ modbusErrorCode: 6 })
    const { message } = await runner.command({ variable, value: -1.5 })
    expect(toCzech(message)).toBe('Zařízení zápis odmítlo: výjimka 6 (zařízení je zaneprázdněno).')
    equipment.close(() => {})
  })
})

import { datagramKinds, decodeDatagram } from '@velin/sdk'
import { expect } from 'vitest'
import { type FakeDevice, fakeDevice } from '../../support/device.ts'
import { addAccount, addDevice, addProject } from '../../support/seed.ts'
import type { Open, Tab } from './index.ts'
import type { Servers } from './servers.ts'

const comext = `name;type;description;alarm;event;trend;divider;phUnit
PUMP.SPEED;INT;Speed;;;yes;;rpm
PUMP.PRESSURE;INT;Pressure;;;;10;bar
PUMP.FAULT;BOOL;Pump fault;yes;yes;;;
`

const displayOf = (name: string) => ({
  name: `Station ${name}`,
  elements: {
    textBox: [{ positionX: 20, positionY: 20, variable: `${name}.PUMP.SPEED` }],
    command: [
      { positionY: 80, text: 'Set speed', variable: `${name}.PUMP.SPEED`, min: 0, max: 50_000 },
      { positionY: 140, text: 'Set pressure', variable: `${name}.PUMP.PRESSURE`, min: 0, max: 9 },
      { positionY: 200, text: 'Stop', variable: `${name}.PUMP.SPEED`, value: 0 },
    ],
    graph: [{ positionX: 300, variables: [`${name}.PUMP.SPEED`] }],
  },
})

/** The raw values that a device has been told to take. */
export const writtenTo = (device: FakeDevice): number[] =>
  device.received.flatMap((bytes) => {
    const command = decodeDatagram(bytes, [datagramKinds.write])
    return 'code' in command ? [] : Buffer.from(command.payload).readInt16BE()
  })

/** Reports a speed until every tab shows it. */
export async function showSpeed(device: FakeDevice, speed: number, ...tabs: Tab['page'][]) {
  const text = `${speed.toLocaleString('en')} rpm`
  async function reportAndCount(): Promise<number> {
    await device.send({ 'PUMP.SPEED': speed })
    const counts = await Promise.all(
      tabs.map((tab) => tab.getByText(text, { exact: true }).count()),
    )
    return Math.min(...counts)
  }
  await expect.poll(reportAndCount, { interval: 300 }).toBeGreaterThan(0)
}

/** Twin stations with a display each, and an operator with every right. */
export async function operatedPlant({ server, root }: Servers) {
  const { id, project } = await addProject(root)
  async function addStation(name: string) {
    const device = await fakeDevice(server, { comext })
    const fields = { port: device.port, ipAddress: '127.0.0.1' }
    device.identificator = (await addDevice(project, name, comext, fields)).identificator
    return { device, displayId: (await project.displays.add(displayOf(name))).id }
  }
  const [first, second] = [await addStation('P1'), await addStation('P2')]
  await project.projects.setStatus({ status: 1 })
  const user = await addAccount(root, 'users')
  await project.members.addUser({ username: user.username })
  await project.members.setRights({ userId: user.id, level: 2 })

  async function signIn(open: Open, url = server.url, options?: Parameters<Open>[1]): Promise<Tab> {
    const tab = await open(url, options)
    await tab.page.goto(`${url}/runner`)
    await tab.fill({ Username: user.username, Password: user.password })
    await tab.click('Sign in')
    await showSpeed(first.device, 1200, tab.page)
    return tab
  }
  return { id, project, first, second, user, signIn }
}

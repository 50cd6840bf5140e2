import { fakeDevice } from '../../support/device.ts'
import { addAccount, addDevice, addProject, textFile } from '../../support/seed.ts'
import type { Open, Tab } from './index.ts'
import type { Servers } from './servers.ts'

const comext = `name;type;description;alarm;trend;phUnit;above;priority
P1.SPEED;INT;Speed;yes;yes;rpm;3000;high
P1.FAULT;BOOL;Pump fault;yes;;;;critical
P2.SPEED;INT;Speed;;;rpm;;
`

const at = (positionX: number, positionY: number) => ({ positionX, positionY })

const stationElements = (name: string) => ({
  scheme: 'auto',
  label: [{ ...at(20, 20), text: 'To the overview', opens: 'Overview' }],
  symbol: [
    {
      ...at(40, 100),
      elementId: 'pump',
      symbol: 'pump',
      text: 'Pump 1',
      variable: `${name}.P1.SPEED`,
      faultWhen: `${name}.P1.FAULT`,
    },
  ],
  textBox: [{ ...at(200, 100), variable: `${name}.P1.SPEED` }],
  command: [
    { ...at(20, 220), text: 'Start', variable: `${name}.P1.SPEED`, value: 900 },
    {
      ...at(20, 270),
      text: 'Boost',
      variable: `${name}.P1.SPEED`,
      value: 2000,
      visibleWhen: `${name}.P1.FAULT == 0`,
    },
    { ...at(20, 320), text: 'Spare', variable: `${name}.P2.SPEED`, value: 1, opens: 'Overview' },
  ],
})

const overview = {
  scheme: 'auto',
  rectangle: ['PS1', 'PS2'].map((name, index) => ({
    ...at(20 + index * 220, 20),
    width: 200,
    height: 120,
    opens: name,
  })),
  label: [
    { ...at(30, 30), text: 'Brod' },
    { ...at(250, 30), text: 'Luh' },
  ],
}

/** An overview that leads to twin stations, some `spare` displays, and a user. */
export async function linkedPlant({ server, root }: Servers, { level = 2, spare = 0 } = {}) {
  const { id, project } = await addProject(root)
  const { id: overviewId } = await project.displays.add({ name: 'Overview', elements: overview })
  async function addStation(name: string, title: string, region: string) {
    const device = await fakeDevice(server, { comext })
    const fields = { port: device.port, ipAddress: '127.0.0.1', labels: { region } }
    device.identificator = (await addDevice(project, name, comext, fields)).identificator
    const elements = stationElements(name)
    return { device, id: (await project.displays.add({ name, title, order: 1, elements })).id }
  }
  const first = await addStation('PS1', 'Station Brod', 'north')
  const second = await addStation('PS2', 'Station Luh', 'south')
  const files = Array.from({ length: spare }, (_, n) =>
    textFile(`${n}.json`, JSON.stringify({ name: `Spare ${n + 1}`, order: n + 2, elements: {} })),
  )
  if (spare > 0) await project.displays.addFiles({ files })
  await project.projects.setStatus({ status: 1 })
  const user = await addAccount(root, 'users')
  await project.members.addUser({ username: user.username })
  await project.members.setRights({ userId: user.id, level })

  async function signIn(
    open: Open,
    { route = '/', url = server.url, ...options }: Parameters<Open>[1] & Place = {},
  ): Promise<Tab> {
    const tab = await open(url, options)
    await tab.page.goto(`${url}/runner/#${route}`)
    await tab.fill({ Username: user.username, Password: user.password })
    await tab.click('Sign in')
    await tab.see('Live')
    return tab
  }
  const routeOf = (display: number | undefined): string => `/project/${id}/display/${display}`
  return { id, project, overviewId, first, second, user, signIn, routeOf }
}

interface Place {
  route?: string
  url?: string
}

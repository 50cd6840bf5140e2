import { createClient, listCalls } from '@velin/sdk'
import { beforeAll, expect, it, vi } from 'vitest'
import { fakeDevice } from '../support/device.ts'
import { describeOnBoth } from '../support/engines.ts'
import { addAccount, addDevice, addProject, jpeg } from '../support/seed.ts'

const station = `name;type;alarm;event;trend
A.X;SINT;yes;yes;yes
B.X;SINT;yes;yes;yes
`
const all = ['ST1.A.X', 'ST1.B.X', 'ST10.A.X', 'ST10.B.X']

/** Each form of extraConf, with the variables and displays that it lets through, and a selector. */
const forms = [
  ['', all, ['First', 'Second']],
  ['ST1', ['ST1.A.X', 'ST1.B.X'], ['First', 'Second']],
  ['st1=a|ST10', ['ST1.A.X', 'ST10.A.X', 'ST10.B.X'], ['First', 'Second']],
  ['ST1=', [], ['First', 'Second']],
  ['ST10||', ['ST10.A.X', 'ST10.B.X'], []],
  ['||2;3', all, ['Second']],
  ['ST1=B||1', ['ST1.B.X'], ['First']],
  ['ST', [], ['First', 'Second']],
  ['ST1|ST10=A', ['ST10.A.X'], ['First', 'Second'], 'district=East'],
]

async function firstOf(stream) {
  for await (const item of stream) return item
}

describeOnBoth('the runner', ({ start }) => {
  let server
  let root
  let project
  let projectId
  let user
  let asUser
  let alarms
  let devices

  async function raiseAll() {
    for (const value of [0, 1]) {
      for (const device of devices) await device.send({ 'A.X': value, 'B.X': value })
    }
  }

  const mentioned = (answer) => all.filter((name) => JSON.stringify(answer).includes(name))
  const text = async (download) => (await download).text()
  const setRights = async (level, extraConf, selector = '') => {
    await project.members.edit({ members: [{ userId: user.id, level, extraConf, selector }] })
  }

  beforeAll(async () => {
    server = await start()
    root = (await server.signIn()).client
    ;({ id: projectId, project } = await addProject(root))
    await project.projects.setStatus({ status: 1 })
    // With neither a static IP nor a key, an allowed command ends in 409 and nothing is sent.
    await addDevice(project, 'ST1', station, { identificator: 1, type: ['saveToFlash'] })
    await addDevice(project, 'ST10', station, {
      identificator: 10,
      type: ['saveToFlash'],
      labels: { district: 'East' },
    })
    await project.backgrounds.upload({ projectId, files: [{ name: 'a.jpg', bytes: jpeg() }] })
    const elements = {
      textBox: all.map((variable) => ({ variable })),
      command: all.map((variable) => ({ variable, value: 1 })),
      graph: [{ variables: all }],
    }
    await project.displays.add({ name: 'First', background: 'a.jpg', elements })
    await project.displays.add({
      name: 'Second',
      elements: { command: [{ variable: 'ST1.A.X', min: 5, max: 9 }] },
    })
    await project.displays.add({
      name: 'Off',
      active: false,
      elements: { command: [{ variable: 'ST1.A.X', value: 20 }] },
    })
    await project.presets.add({ name: 'All' })
    for (const { id } of await project.definitions.listTrends())
      await project.presets.addTrend({ presetId: 1, trendId: id })

    devices = await Promise.all(
      [1, 10].map((identificator) => fakeDevice(server, { identificator, comext: station })),
    )
    const events = async () => {
      await raiseAll()
      return mentioned(await project.events.history())
    }
    const samples = async () => mentioned(await text(project.trends.exportCsv()))
    for (const recorded of [events, samples]) {
      await vi.waitFor(async () => expect(await recorded()).toEqual(all), {
        timeout: 90_000,
        interval: 300,
      })
    }
    alarms = await project.alarms.list()

    user = await addAccount(root, 'users')
    await project.members.addUser(user)
    const { token } = await createClient({ url: server.url }).runner.login(user)
    asUser = createClient({ url: server.url, credentials: { token }, project: projectId })
  })

  /** For each route: the right that it needs, and the variables that it gave away or acted on. */
  function probes(runner) {
    async function reached(act) {
      const names = []
      for (const name of all) if (await act(name)) names.push(name)
      return names
    }
    const alarmIds = (name) =>
      alarms.filter(({ variable }) => variable === name).map(({ alarmId }) => alarmId)
    const acting = (prepare, act) => () =>
      reached(async (name) => {
        await prepare({ alarmIds: alarmIds(name), minutes: 1 })
        return (await act({ alarmIds: alarmIds(name), minutes: 1 })).changed > 0
      })
    // A table of no trend at all is refused.
    const ofNoTrend = (error) => (error.status === 404 ? error.message : Promise.reject(error))
    return {
      values: ['view', () => runner.values()],
      watchValues: ['view', () => firstOf(runner.watchValues())],
      alarms: ['aet', () => runner.alarms()],
      watchAlarms: ['aet', () => firstOf(runner.watchAlarms())],
      watchAlarmChanges: ['aet', () => firstOf(runner.watchAlarmChanges())],
      alarmHistory: ['aet', () => runner.alarmHistory({ limit: 10_000 })],
      exportAlarms: ['aet', () => text(runner.exportAlarms())],
      events: ['aet', () => runner.events()],
      exportEvents: ['aet', () => text(runner.exportEvents())],
      trends: ['aet', () => runner.trends({ preset: 1 })],
      exportTrends: ['aet', () => text(runner.exportTrends())],
      trendTable: ['aet', () => runner.trendTable({ preset: 1, by: 'hour' }).catch(ofNoTrend)],
      exportTrendTable: [
        'aet',
        () => text(runner.exportTrendTable({ by: 'hour' })).catch(ofNoTrend),
      ],
      trendMarks: ['aet', () => runner.trendMarks()],
      trendNames: ['aet', () => runner.trendNames()],
      presets: ['aet', () => runner.presets()],
      shelve: ['aet', acting(project.alarms.unshelve, runner.shelve)],
      unshelve: ['aet', acting(project.alarms.shelve, runner.unshelve)],
    }
  }

  const outcome = (promise) =>
    promise.then(
      () => 200,
      ({ status }) => status,
    )

  it.each([0, 1, 2, 3, 4, 10])(
    'gives level %i just what each form of extraConf allows, on each route',
    async (level) => {
      const { runner } = asUser
      const has = { view: true, aet: [2, 3].includes(level), commands: [1, 2].includes(level) }
      for (const [extraConf, variables, displays, selector] of forms) {
        await setRights(level, extraConf, selector)
        const got = {}
        const wanted = {}
        for (const [name, [right, probe]] of Object.entries(probes(runner))) {
          got[name] = await probe().then(mentioned, ({ status }) => status)
          wanted[name] = has[right] ? variables : 403
        }

        const seesFirst = displays.includes('First')
        const stations = (selector ? ['ST10'] : ['ST1', 'ST10']).filter(
          (name) =>
            /^(\|\||$)/.test(extraConf) || new RegExp(`(^|\\|)${name}\\b`, 'i').test(extraConf),
        )
        const isOnDisplays = (name) => seesFirst || (displays.length > 0 && name === 'ST1.A.X')
        const allowed = (isOffered) => (has.commands && isOffered ? 409 : 403)
        Object.assign(got, {
          displays: (await runner.displays()).map(({ name }) => name),
          displayMap: await runner
            .displayMap()
            .then((map) => [map.map(({ name }) => name), mentioned(map)]),
          display: await runner.display({ id: 1 }).then(mentioned, ({ status }) => status),
          background: await outcome(runner.background({ id: 1 })),
          project: await runner
            .project()
            .then(({ rights, flashDevices }) => [rights, flashDevices]),
          stamp: await outcome(runner.stamp()),
          commandTarget: await Promise.all(
            all.map((variable) => outcome(runner.commandTarget({ variable }))),
          ),
          acknowledge: await outcome(runner.acknowledge({ alarmIds: [] })),
          command: await Promise.all(
            all.map((variable) => outcome(runner.command({ variable, value: 1 }))),
          ),
          saveToFlash: await Promise.all(
            ['ST1', 'ST10'].map((device) => outcome(runner.saveToFlash({ device }))),
          ),
        })
        Object.assign(wanted, {
          displays,
          displayMap: [displays, has.aet ? variables.filter(isOnDisplays) : []],
          display: seesFirst ? variables : 404,
          background: seesFirst ? 200 : 404,
          project: [{ aet: has.aet, commands: has.commands }, has.commands ? stations : []],
          stamp: has.commands ? 200 : 403,
          commandTarget: all.map((variable) => (variables.includes(variable) ? 200 : 404)),
          acknowledge: has.aet ? 200 : 403,
          command: all.map((variable) => allowed(seesFirst && variables.includes(variable))),
          saveToFlash: ['ST1', 'ST10'].map((name) => allowed(stations.includes(name))),
        })
        expect(got, `extraConf "${extraConf}"`).toEqual(wanted)

        const inProject = listCalls().filter(({ access }) => access.startsWith('member'))
        expect(Object.keys(got).sort()).toEqual(
          inProject.map(({ name }) => name.split('.')[1]).sort(),
        )
      }
    },
  )

  it('acknowledges only the alarms that the user may see', async () => {
    await project.alarms.unshelve({ alarmIds: alarms.map(({ alarmId }) => alarmId) })
    await setRights(3, 'ST1=A')
    // They may be unacknowledged already, and a raising that came late would undo the result.
    const since = new Date()
    await raiseAll()
    const inState = async (wanted) =>
      mentioned(
        (await project.alarms.list()).filter(
          ({ state, raisedAt }) => state === wanted && raisedAt >= since,
        ),
      )
    await expect.poll(() => inState('unacknowledged')).toEqual(all)
    await asUser.runner.acknowledge({ alarmIds: alarms.map(({ alarmId }) => alarmId) })
    expect(await inState('acknowledged')).toEqual(['ST1.A.X'])
  })

  it('shelves only the normal alarms that the user may see', async () => {
    const spare = await addDevice(project, 'ST2', station, { identificator: 2 })
    const codes = (await project.definitions.listAlarms())
      .filter(({ fullVariable }) => fullVariable.startsWith('ST2.'))
      .map(({ id }) => String(id))
    const shelving = { alarmIds: [...codes, `device-${spare.id}`], minutes: 5 }
    await setRights(3, 'ST1')
    expect(await asUser.runner.shelve(shelving)).toEqual({ changed: 0 })
    await setRights(3, 'ST2=B')
    await asUser.runner.shelve(shelving)
    const listed = (await project.alarms.list()).filter(({ device }) => device === 'ST2')
    expect(listed.map(({ variable }) => variable)).toEqual([null, 'ST2.B.X'])
    await project.devices.remove(spare)
  })

  it('takes only the values that a command on an active display offers, and audits each try', async () => {
    await setRights(1, '')
    const values = [true, '1', 5, 7.0, 9, 0, 4.9, 10, 20, '', '0x7']
    const outcomes = []
    for (const value of values)
      outcomes.push(await outcome(asUser.runner.command({ variable: 'st1.a.x', value })))
    expect(outcomes).toEqual([409, 409, 409, 409, 409, 403, 403, 403, 403, 403, 403])
    const trail = await root.audit.list({ actor: user.username, limit: values.length })
    expect(trail.map(({ action }) => action)).toEqual(values.map(() => 'Command'))
    expect(trail[2].detail).toMatch(/write 20: not sent\. No command on your displays/)
    expect(await outcome(asUser.runner.values({ display: 3 }))).toBe(404)
  })

  it.each([
    ['their extraConf changes', () => setRights(2, 'ST10'), 'unavailable'],
    ['they lose the right', () => setRights(1, ''), 'forbidden'],
    ['the project is suspended', () => project.projects.setStatus({ status: 3 }), 'forbidden'],
  ])("ends a user's open stream when %s", async (_, change, code) => {
    await setRights(2, '')
    const stream = asUser.runner.watchAlarms()[Symbol.asyncIterator]()
    await stream.next()
    const ending = expect(stream.next()).rejects.toMatchObject({ code })
    await change()
    await ending
  })

  it('keeps users out of a suspended project, and lets them into one in edit', async () => {
    expect(await outcome(asUser.runner.values())).toBe(403)
    expect((await asUser.runner.account()).projects).toMatchObject([{ id: projectId, status: 3 }])
    await project.projects.setStatus({ status: 2 })
    expect(await outcome(asUser.runner.values())).toBe(200)
    const other = await addProject(root)
    await other.project.projects.setStatus({ status: 1 })
    expect(await outcome(asUser.forProject(other.id).runner.values())).toBe(403)
  })

  it('shows an admin what a user would get, read-only', async () => {
    await setRights(2, 'ST10')
    const { runner } = project.with({ viewAs: user.id })
    expect(mentioned(await runner.values())).toEqual(['ST10.A.X', 'ST10.B.X'])
    expect(await outcome(runner.command({ variable: 'ST10.A.X', value: 1 }))).toBe(403)
    const stranger = (await server.signIn(await addAccount(root, 'admins'))).client
    expect(
      await outcome(stranger.with({ project: projectId, viewAs: user.id }).runner.values()),
    ).toBe(403)
  })

  it('lets a user change their password, which ends their streams', async () => {
    const stream = asUser.runner.watchAlarms()[Symbol.asyncIterator]()
    await stream.next()
    const ending = expect(stream.next()).rejects.toMatchObject({ code: 'unauthenticated' })
    await asUser.runner.changePassword({ oldPassword: user.password, newPassword: 'new' })
    await ending
    await asUser.runner.login({ username: user.username, password: 'new' })
  })
})

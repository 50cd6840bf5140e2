import { expect, it } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { addAccount, addDevice, addProject, textFile } from '../support/seed.ts'

const fileWith = (above: number): string => `name;type;alarm;lowLow;below;above
P1.PRESSURE;INT;yes;-1;0;${above}
P1.SPEED;INT;;;;90
P1.FAULT;BOOL;yes;;;
`

const none = [undefined, undefined, undefined]
const inForce = (high: number) => [{ lowLow: -1, low: 0, high }, undefined, undefined]

describeOnBoth('limits in a stream of values', ({ start }) => {
  it('are those in force, and come only to those who ask and may see alarms', async () => {
    const root = (await (await start()).signIn()).client
    const { project } = await addProject(root)
    const { id } = await addDevice(project, 'PS1', fileWith(8))
    await project.projects.setStatus({ status: 1 })
    const user = await addAccount(root, 'users')
    await project.members.addUser({ username: user.username })
    await project.members.setRights({ userId: user.id, level: 3 })
    const { runner } = project.with({ viewAs: user.id })
    const next = async (stream) => (await stream.next()).value.values.map(({ limits }) => limits)
    // All stay open, since streams of one query share what is read for them.
    const [admin, plain, withAet] = [
      project.values.watch({ limits: true }),
      project.values.watch(),
      runner.watchValues({ limits: true }),
    ].map((stream) => stream[Symbol.asyncIterator]())
    expect([await next(admin), await next(plain), await next(withAet)]).toEqual([
      inForce(8),
      none,
      inForce(8),
    ])

    await project.members.setRights({ userId: user.id, level: 1 })
    await project.devices.uploadFiles({ id, files: [textFile('PS1.COMEXT', fileWith(9))] })
    expect(await next(admin)).toEqual(inForce(9))
    const ended = ({ done }) => done
    expect(await withAet.next().then(ended, () => true)).toBe(true)
    const withoutAet = runner.watchValues({ limits: true })[Symbol.asyncIterator]()
    expect(await next(withoutAet)).toEqual(none)
    await Promise.all([admin, plain, withoutAet].map((stream) => stream.return()))
  })
})

import { createClient } from '@velin/sdk'
import { beforeAll, expect, it } from 'vitest'
import { describeOnOwnPostgres } from '../support/engines.ts'
import { literal } from '../support/literal.ts'
import { addAccount, addDevice, addProject } from '../support/seed.ts'

describeOnOwnPostgres('several servers', ({ start, postgres }) => {
  let servers
  let clients
  const status = (server, route) =>
    literal(server.url)
      .send(route)
      .then((answer) => answer.status)
  const activeOnes = async () =>
    (await Promise.all(servers.map((one) => status(one, 'GET /v1/ready?active=1')))).sort()

  beforeAll(async () => {
    const databaseUrl = await (await postgres()).newDatabase()
    servers = await Promise.all([start({ databaseUrl }), start({ databaseUrl })])
    const { token } = await servers[0].signIn()
    clients = servers.map(({ url }) => createClient({ url, credentials: { token } }))
  })

  it('start together on an empty database, with one first admin and one active server', async () => {
    expect(await clients[1].admins.list()).toHaveLength(1)
    expect(await activeOnes()).toEqual([200, 503])
  })

  it('lose no change when both write to one project', async () => {
    const { id } = await addProject(clients[0])
    const names = Array.from({ length: 10 }, (_, index) => `D${index}`)
    await Promise.all(
      names.map((name, index) => addDevice(clients[index % 2].forProject(id), name)),
    )
    for (const client of clients) {
      expect((await client.idents.list()).map(({ shortname }) => shortname).sort()).toEqual(names)
      expect(await client.forProject(id).history.list()).toHaveLength(11)
    }
  })

  it('end on one the token, and the stream, that the other has revoked', async () => {
    const account = await addAccount(clients[0], 'admins')
    const { client } = await servers[1].signIn(account)
    const { project } = await addProject(client)
    const stream = project.alarms.watch()[Symbol.asyncIterator]()
    await stream.next()
    const ending = expect(stream.next()).rejects.toMatchObject({ code: 'unauthenticated' })
    await clients[0].admins.resetPassword({ id: account.id, newPassword: 'new' })
    await expect(client.session.current()).rejects.toMatchObject({ status: 401 })
    await ending
  })

  it('both hold a backup that either of them restores', async () => {
    const backup = await (await clients[0].backups.download()).blob()
    const before = await clients[0].projects.list()
    for (const [index, client] of clients.entries()) {
      await addProject(client)
      await client.backups.restore({ content: backup.stream() })
      const other = clients[1 - index]
      expect((await other.projects.list()).map(({ name }) => name)).toEqual(
        before.map(({ name }) => name),
      )
      expect(await other.forProject(before[0].id).devices.list()).toHaveLength(10)
    }
  })

  it('answer 503 without their database, stay alive, and heal by themselves', async () => {
    const [{ id }] = await clients[0].projects.list()
    await (await postgres()).stop()
    for (const server of servers) {
      expect(await literal(server.url).refusal('GET /project/list')).toBe(
        '503 The server cannot reach its database at the moment.',
      )
      expect([
        await status(server, 'GET /v1/health'),
        await status(server, 'GET /v1/ready'),
      ]).toEqual([200, 503])
    }
    await (await postgres()).start()
    await expect.poll(activeOnes).toEqual([200, 503])
    for (const [index, client] of clients.entries())
      await addDevice(client.forProject(id), `AFTER${index}`)
  })
})

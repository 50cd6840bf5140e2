import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { basicCredentials, createClient } from '@velin/sdk'
import Database from 'better-sqlite3'
import { beforeAll, expect, it } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { base64, basic, literal } from '../support/literal.ts'
import { addAccount, addProject } from '../support/seed.ts'

describeOnBoth('signing in', ({ name: engine, start }) => {
  let server
  let root
  const using = (credentials) => createClient({ url: server.url, credentials })
  const signedOut = { code: 'unauthenticated' }

  beforeAll(async () => {
    server = await start()
    root = (await server.signIn()).client
  })

  it.each([
    [
      'changed',
      (own, { id, password }) =>
        own.admins.changePassword({ id, oldPassword: password, newPassword: 'n' }),
    ],
    ['reset', (_, { id }) => root.admins.resetPassword({ id, newPassword: 'n' })],
    ['deleted with its account', (_, { id }) => root.admins.remove({ id })],
  ])('ends tokens and Basic at once when a password is %s', async (_, end) => {
    const account = await addAccount(root, 'admins')
    const { client } = await server.signIn(account)
    const named = await client.tokens.add({ name: 'ci', expires: new Date(Date.now() + 3600_000) })
    const clients = [
      client,
      using(named),
      using(basicCredentials(account.username, account.password)),
    ]
    for (const one of clients) expect((await one.session.current()).id).toBe(account.id)
    await end(client, account)
    for (const one of clients) await expect(one.session.current()).rejects.toMatchObject(signedOut)
  })

  it('refuses a wrong old password without ending the sign-in', async () => {
    const { id } = await root.session.current()
    const change = root.admins.changePassword({ id, oldPassword: 'wrong', newPassword: 'n' })
    await expect(change).rejects.toMatchObject({
      status: 400,
      message: 'The old password is wrong.',
    })
    await root.session.current()
  })

  it('ends a named token when it expires or is revoked', async () => {
    const brief = await root.tokens.add({ name: 'brief', expires: new Date(Date.now() + 3000) })
    const lasting = await root.tokens.add({ name: 'lasting', expires: new Date(Date.now() + 1e9) })
    await expect
      .poll(() =>
        using(brief)
          .session.current()
          .catch(({ code }) => code),
      )
      .toBe('unauthenticated')
    expect((await root.tokens.list()).map(({ name }) => name)).toEqual(['lasting'])
    await root.tokens.remove(lasting)
    await expect(using(lasting).session.current()).rejects.toMatchObject(signedOut)
  })

  it('limits failed sign-ins, also in a burst and by Basic, but not a signed-in admin', async () => {
    const account = await addAccount(root, 'admins')
    const { client } = await server.signIn(account)
    const tryBasic = (password) =>
      literal(server.url, { Authorization: basic({ ...account, password }) }).send(
        'GET /v1/session',
      )
    const burst = (make) => Promise.all(Array.from({ length: 25 }, (_, index) => make(index)))
    const count = (answers, status) => answers.filter((answer) => answer.status === status).length

    expect(count(await burst(() => literal(server.url, {}).send('GET /v1/session')), 401)).toBe(25)
    expect(count(await burst(() => tryBasic(account.password)), 200)).toBe(25)
    const guesses = await burst((index) => tryBasic(`guess ${index}`))
    expect([count(guesses, 401), count(guesses, 429)]).toEqual([10, 15])
    await expect(server.signIn(account)).rejects.toMatchObject({
      status: 429,
      retryAfter: expect.any(Number),
    })
    await client.session.current()
    await server.signIn()

    const spaced = { ...account, username: `${account.username} ` }
    await expect(server.signIn(spaced)).rejects.toMatchObject({ status: 429 })
    await root.admins.resetPassword({ id: account.id, newPassword: 'reset' })
    await server.signIn({ ...account, password: 'reset' })
  })

  it('takes a name with spaces around it, but a password only as it is', async () => {
    const admin = await addAccount(root, 'admins')
    const user = await addAccount(root, 'users')
    expect((await server.signIn({ ...admin, username: ` ${admin.username} ` })).id).toBe(admin.id)
    await root.runner.login({ ...user, username: `${user.username} ` })
    const spaced = { ...admin, password: `${admin.password} ` }
    await expect(server.signIn(spaced)).rejects.toMatchObject(signedOut)
  })

  it.runIf(engine === 'SQLite')('prefers a stored name that really ends in a space', async () => {
    await addAccount(root, 'admins', 'twin')
    const { id, password } = await addAccount(root, 'admins')
    const system = new Database(join(server.data, 'databases/system.sqlite'))
    system
      .exec(`update account set username = 'twin ', name_key = 'twin ' where id = ${id}`)
      .close()
    expect((await server.signIn({ username: 'twin ', password })).id).toBe(id)
  })

  it('keeps an audit trail, and no secret in it, the logs or the databases', async () => {
    const user = await addAccount(root, 'users', 'audited')
    const { project } = await addProject(root, 'Watched')
    await project.members.addUser(user)
    await project.members.setRights({ userId: user.id, level: 2 })
    await server.signIn({ username: 'my-secret-in-the-wrong-field', password: 'x' }).catch(() => {})
    const { token } = await server.signIn()

    const trail = await root.audit.list({ limit: 6 })
    expect(
      trail.map(({ actor, action, subject, detail }) => [actor, action, subject, detail]),
    ).toEqual([
      ['root', 'Signed in', 'root', 'admin'],
      ['(unknown)', 'Failed to sign in', '(unknown)', 'admin'],
      ['root', 'Changed project rights', 'audited', 'Watched: level 0 → level 2'],
      ['root', 'Changed project rights', 'audited', 'Watched: not a member → level 0'],
      ['root', 'Changed project rights', 'root', 'Watched: not a member → admin'],
      ['root', 'Registered an account', 'audited', 'user'],
    ])
    await server.stop()
    const files = readdirSync(server.data, { recursive: true, withFileTypes: true }).filter((one) =>
      one.isFile(),
    )
    const stored = files
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
      .join()
    expect(stored).toContain('Signed in')
    for (const secret of [
      token,
      user.password,
      base64(user.password),
      'correct horse',
      'my-secret',
    ]) {
      expect(stored.includes(secret), secret).toBe(false)
    }
  })
})

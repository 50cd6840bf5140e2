import { openAsBlob } from 'node:fs'
import { join } from 'node:path'
import { createClient, messageOf } from '@velin/sdk'
import { toCzech } from '@velin/sdk/internal'
import { beforeAll, expect, it, vi } from 'vitest'
import { WebSocket } from 'ws'
import { describeOn, describeOnBoth } from '../support/engines.ts'
import { literal } from '../support/literal.ts'
import { addAccount, addProject, textFile } from '../support/seed.ts'

const keyed = { Accept: 'application/vnd.velin.keyed+json' }
const refusalOf = (call) => call.then(() => 'It was not refused.', messageOf).then(toCzech)

describeOn('SQLite', "a sentence's key", ({ start }) => {
  let server
  let root
  let added

  beforeAll(async () => {
    server = await start({ env: { VELIN_ALLOW_ORIGIN: 'https://console.example' } })
    root = await server.signIn()
    added = await addProject(root.client)
  })

  it('travels in a header that another origin may read, beside the English body', async () => {
    const { text, headers } = await literal(server.url).send('DELETE /v1/tokens/77', undefined, {
      Origin: 'https://console.example',
    })

    expect(text).toBe('You have no token with the id 77.')
    expect(headers.get('Velin-Sentence')).toBe('accounts.noToken?id=77')
    expect(headers.get('Access-Control-Expose-Headers')).toContain('Velin-Sentence')
  })

  it("carries any of a user's text, and is left out where it would be too long", async () => {
    const add = (username) => refusalOf(added.project.members.addUser({ username }))
    const long = '😀'.repeat(255)

    expect(await add('Žofie&{name}=?%"😀')).toBe('Uživatel „Žofie&{name}=?%"😀“ neexistuje.')
    expect(await add(long)).toBe(`There is no user "${long}".`)
  })

  it('comes from a worker thread', async () => {
    const files = [textFile('a.json', '{"name": 1 2}')]

    expect(await refusalOf(added.project.displays.addFiles({ files }))).toBe(
      'a.json:1:12: JSON není platný: má tu být čárka nebo „}“, ale je tu "2"',
    )
  })

  it('goes around an answer only for a client that asks', async () => {
    const user = await addAccount(root.client, 'users')
    await added.project.members.addUser({ username: user.username })
    const call = ({ sentenceKeys }, extraConf) =>
      added.project.with({ sentenceKeys }).members.setExtraConf({ userId: user.id, extraConf })

    const plain = await call({ sentenceKeys: false }, 'ONE')
    const asked = await call({ sentenceKeys: true }, 'TWO')

    expect(plain.warnings.map(toCzech)).toEqual(['The project has no station "ONE".'])
    expect(asked).toEqual({ warnings: ['The project has no station "TWO".'] })
    expect(asked.warnings.map(toCzech)).toEqual(['Projekt nemá stanici „TWO“.'])
  })

  it("goes around a stream's failure", async () => {
    const { client, token } = await server.signIn()
    const headers = { ...keyed, Authorization: `Bearer ${token}`, 'Current-Project': added.id }
    const stream = await fetch(`${server.url}/api/v1/values/stream`, { headers })
    await client.session.end()

    const message = 'The token has expired or was revoked. Sign in again.'
    expect(JSON.parse((await stream.text()).trim().split('\n').at(-1))).toEqual({
      $sentences: { [message]: 'accounts.tokenEnded' },
      $answer: { $error: { code: 'unauthenticated', message } },
    })
  })

  it('comes over a WebSocket', async () => {
    vi.stubGlobal('WebSocket', WebSocket)
    const client = createClient({
      url: server.url,
      credentials: { token: root.token },
      project: -1,
      sockets: true,
      fetch: () => Promise.reject(new Error('It fell back on a request.')),
    })

    const values = client.values.watch()[Symbol.asyncIterator]()
    expect(await refusalOf(values.next())).toBe('Hlavička Current-Project musí být id.')
  })
})

describeOnBoth('the audit trail in Czech', ({ start }) => {
  it('has the entries of 0.1.0 and the new ones', async () => {
    const server = await start()
    const backup = join(import.meta.dirname, '../releases/fixtures/0.1.0/server.backup')
    const content = (await openAsBlob(backup)).stream()
    await (await server.signIn()).client.backups.restore({ content })
    const client = (await server.signIn()).client.with({ sentenceKeys: true })
    await client.reservations.add({ identificator: 4321, owner: 'Eva, project X', project: 'Y' })

    const entries = await client.audit.list({ limit: 1000 })
    const lines = entries.map(({ action, detail }) => `${toCzech(action)}: ${toCzech(detail)}`)

    expect(lines[0]).toBe('Rezervace identifikátoru: Eva, project X, projekt Y')
    expect(entries.filter(({ action }) => toCzech(action) === action)).toEqual([])
    expect(lines).toContainEqual(expect.stringMatching(/^Smazání projektu: projekt \d+$/))
    expect(lines).toContainEqual(expect.stringMatching(/: není členem → úroveň 0/))
  })
})

import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import pg from 'pg'
import { expect, it, onTestFinished } from 'vitest'
import { describeOn } from '../support/engines.ts'
import { literal } from '../support/literal.ts'
import { ownLocks } from '../support/locks.ts'
import { query } from '../support/postgres.ts'
import { addDevice, addProject } from '../support/seed.ts'

/** A way to the database that can swallow everything, with no connection closed. */
async function cableTo(databaseUrl) {
  const url = new URL(databaseUrl)
  const [port, sockets] = [Number(url.port), []]
  const cable = { isCut: false, url }
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1')
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.push(from)
      from.on('data', (bytes) => cable.isCut || to.write(bytes))
      from.on('close', () => cable.isCut || to.destroy()).on('error', () => {})
    }
  }).listen(0, '127.0.0.1')
  await once(relay, 'listening')
  url.port = relay.address().port
  onTestFinished(() => {
    relay.close()
    for (const socket of sockets) socket.destroy()
  })
  return cable
}

describeOn('PostgreSQL', 'a database that is slow to answer', ({ start, postgres }) => {
  it('gives 503 and steps down when the network goes silent, and heals', async () => {
    const cable = await cableTo(await (await postgres()).newDatabase())
    const server = await start({ databaseUrl: cable.url.href })
    const { project } = await addProject((await server.signIn()).client)
    const ready = async () => (await literal(server.url).send('GET /v1/ready?active=1')).status

    cable.isCut = true
    expect(await literal(server.url).refusal('GET /v1/ready')).toBe(
      '503 The server cannot reach its database at the moment.',
    )
    const logs = join(server.data, 'logs')
    const logged = () =>
      readdirSync(logs)
        .map((name) => readFileSync(join(logs, name)))
        .join()
    await expect.poll(logged, { timeout: 30_000 }).toContain('no longer receives')

    cable.isCut = false
    await expect.poll(ready, { timeout: 60_000 }).toBe(200)
    await addDevice(project, 'AFTER')
    await server.stop()
  }, 180_000)

  it('deletes a project while something is halfway through reading it', async () => {
    const databaseUrl = await (await postgres()).newDatabase()
    const { client } = await (await start({ databaseUrl })).signIn()
    const { id } = await addProject(client)
    const [{ store }] = await query(databaseUrl, 'select store from velin_system.project')
    const reader = new pg.Client(databaseUrl)
    await reader.connect()
    // The deletion, and not the reader, is then the one to find the deadlock.
    await reader.query("set deadlock_timeout = '1min'")
    await reader.query(`begin; select from velin_${store}.record_version`)
    const removing = client.projects.remove({ id })
    const waiting = () => query(databaseUrl, `select 1 from ${ownLocks} where not granted`)
    await expect.poll(waiting).not.toEqual([])
    await reader.query(`select from velin_${store}.record; commit`)
    await reader.end()
    await removing
    expect(await query(databaseUrl, 'select name from velin_system.loose_store')).toEqual([])
  })

  it('lets a change wait for a lock', async () => {
    const databaseUrl = await (await postgres()).newDatabase()
    const server = await start({ databaseUrl })
    const { client } = await server.signIn()
    const holding = query(
      databaseUrl,
      'begin; lock velin_system.project; select pg_sleep(6); commit',
    )
    const locks = `select 1 from ${ownLocks} where mode = 'AccessExclusiveLock' and granted`
    await expect.poll(() => query(databaseUrl, locks)).not.toEqual([])
    await addProject(client)
    await holding
    expect(await client.projects.list()).toHaveLength(1)
  })
})

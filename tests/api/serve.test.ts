import { readFileSync } from 'node:fs'
import { get } from 'node:https'
import { join } from 'node:path'
import { listCalls } from '@velin/sdk'
import Database from 'better-sqlite3'
import { execa } from 'execa'
import { expect, it } from 'vitest'
import { describeOn, describeOnBoth } from '../support/engines.ts'
import { literal } from '../support/literal.ts'
import { query } from '../support/postgres.ts'
import { findProgram, skipWithout } from '../support/programs.ts'
import { freePort, scratchFolder } from '../support/scratch.ts'
import { builtCommand } from '../support/server.ts'

describeOnBoth('starting and stopping', ({ start }) => {
  it('prints a random first password once, and recovers a lost one', async () => {
    const server = await start({ env: { VELIN_ADMIN_NAME: '', VELIN_ADMIN_PASSWORD: '' } })
    await expect.poll(() => server.output).toMatch(/\b[A-Za-z\d]{20}\b/)
    const password = /\b[A-Za-z\d]{20}\b/.exec(server.output)[0]
    const { client } = await server.signIn({ username: 'admin', password })
    expect(await server.stop()).toBe(0)
    await server.start()
    await client.session.current()
    expect(server.output).not.toMatch(/password/i)

    const env = { VELIN_DATABASE_URL: server.options.databaseUrl }
    const { stdout } = await execa(
      'node',
      [builtCommand, 'admin', 'recover', 'admin', '--data', server.data],
      { env },
    )
    await server.signIn({ username: 'admin', password: /\b[A-Za-z\d]{20}\b/.exec(stdout)[0] })
    await expect(client.session.current()).rejects.toMatchObject({ status: 401 })
  })

  it('is ready only once its first admin exists', async () => {
    const port = await freePort()
    const starting = start({ env: { VELIN_PORT: String(port) } })
    const root = literal(`http://127.0.0.1:${port}`)
    const ready = async () => (await root.send('GET /v1/ready')).status
    await expect.poll(ready, { interval: 2 }).toBe(200)
    expect(await root.ok('GET /project/list')).toEqual([])
    await starting
  })

  it('refuses a second server on one data folder', async () => {
    const first = await start()
    await expect(start({ data: first.data })).rejects.toThrow(/already using the data folder/)
    await first.signIn()
  })

  it('refuses a store from a newer version, and leaves it untouched', async () => {
    const server = await start()
    await server.stop()
    const { databaseUrl } = server.options
    const file = join(server.data, 'databases/system.sqlite')
    if (databaseUrl) await query(databaseUrl, 'insert into velin_system.migration values (99)')
    else new Database(file).exec('insert into migration values (99)').close()
    const read = () =>
      databaseUrl
        ? query(databaseUrl, 'select * from velin_system.counter')
        : readFileSync(file, 'hex')
    const before = await read()
    await expect(server.start()).rejects.toThrow(/newer version of Velin/)
    expect(await read()).toEqual(before)
  })
})

describeOn('SQLite', 'the server', ({ start }) => {
  it('names a setting that is wrong', async () => {
    await expect(start({ env: { VELIN_MAX_FILE_SIZE: 'lots' } })).rejects.toThrow(
      /VELIN_MAX_FILE_SIZE has to be a size/,
    )
    await expect(start({ args: ['--database-url', 'postgres://a:b@127.0.0.1/c'] })).rejects.toThrow(
      /PGPASSWORD/,
    )
  })

  it('describes itself, serves the console with security headers, and counts its calls', async () => {
    const server = await start({
      args: ['--company', 'Heat Works', '--allow-origin', 'https://console.example.com'],
    })
    const anyone = literal(server.url, {})
    expect(await anyone.ok('GET /v1/health')).toMatchObject({ status: 'ok' })
    expect(await anyone.ok('GET /v1/ready')).toEqual({ status: 'ready', active: true })
    expect(await anyone.ok('GET /v1/capabilities')).toMatchObject({
      features: expect.arrayContaining(['dryRun', 'backups.restore']),
      limits: { fileBytes: 104_857_600, variables: 100_000 },
      site: { company: 'Heat Works' },
    })

    const { paths } = await anyone.ok('GET /v1/openapi.json')
    expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(listCalls().length)
    const listed = paths['/project/list'].get.responses[200].content['application/json'].schema
    expect(Object.keys(listed.items.properties)).toContain('projectname')
    const added = paths['/device/add'].post.requestBody.content['multipart/form-data'].schema
    expect(Object.keys(added.properties)).toEqual(
      expect.arrayContaining(['comfile', 'forwardport', 'staticip']),
    )

    const page = await fetch(server.url, { headers: { Origin: 'https://console.example.com' } })
    expect(await page.text()).toContain('<script')
    expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self'")
    expect(page.headers.get('X-Content-Type-Options')).toBe('nosniff')
    expect(page.headers.get('Access-Control-Allow-Origin')).toBe('https://console.example.com')

    const { text } = await literal(server.url).send('GET /v1/metrics')
    expect(text).toContain(
      'velin_http_request_duration_seconds_count{call="server.health",status="200"} 1',
    )
    expect(text).toMatch(/^velin_active 1$/m)
    expect(text).toMatch(/^velin_datagrams_accepted_total 0$/m)
  })

  it("believes a proxy's word on the client only when told to", async () => {
    for (const [args, address] of [
      [[], '127.0.0.1'],
      [['--trust-proxy', '127.0.0.1'], '192.0.2.7'],
    ]) {
      const root = literal((await start({ args })).url)
      await root.send(
        'POST /project/add',
        { name: 'a', database: 'a' },
        { 'X-Forwarded-For': '192.0.2.7' },
      )
      expect((await root.ok('GET /v1/audit'))[0].address).toBe(address)
    }
  })

  it.skipIf(skipWithout(findProgram('openssl'), 'TLS', 'Install OpenSSL: apt-get install openssl'))(
    'speaks TLS',
    async () => {
      const folder = scratchFolder()
      const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')]
      await execa`openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -out ${cert} -keyout ${key}`
      const { url } = await start({ args: ['--tls-cert', cert, '--tls-key', key] })
      const response = await new Promise((resolve, reject) =>
        get(`${url}/api/v1/health`, { ca: readFileSync(cert) }, resolve).on('error', reject),
      )
      expect(response.resume().statusCode).toBe(200)
      expect(response.headers['strict-transport-security']).toMatch(/max-age/)
    },
  )
})

import { createClient } from '@velin/sdk'
import { expect, onTestFinished, test } from 'vitest'
import { addDevice, addProject } from '../support/seed.ts'
import { type ServerOptions, startServer } from '../support/server.ts'
import { Velin, velinFor } from './support/index.ts'

async function start(options?: ServerOptions) {
  const server = await startServer(options)
  onTestFinished(() => server.stop('SIGKILL'))
  return server
}

test('the first password is printed once, and both signals stop the server cleanly', async () => {
  const server = await start({
    env: { VELIN_ADMIN_NAME: undefined, VELIN_ADMIN_PASSWORD: undefined },
  })
  const [, password] = /Sign in as admin with the password (\S+)/.exec(server.output)
  expect(await server.stop('SIGINT')).toBe(0)
  await server.start()
  expect(server.output).not.toContain('password')
  await velinFor(server, { login: { username: 'admin', password } }).ok('whoami')
  expect(await server.stop('SIGTERM')).toBe(0)
})

test('a bad setting is wrong usage', async () => {
  const { exitCode, stderr } = await new Velin().spawn('serve --port http')
  expect(stderr).toMatch(/^error: .*--port/)
  expect(exitCode).toBe(2)
})

test('the demo is a living plant with an alarm, a silent device and a user, also after a restart', async () => {
  const server = await start({ args: ['--demo'] })
  expect(server.output).toContain('are simulated')
  const [, username, password] = /\(user (\S+), password (\S+)\)/.exec(server.output)
  await createClient({ url: server.url }).runner.login({ username, password })
  const velin = velinFor(server, { project: 'Riverside works' })
  await expect.poll(() => velin.ok('alarm active'), { interval: 500 }).toContain('BOILERS.K2.FAULT')
  expect(await velin.json('device show WELL')).toMatchObject({ timeout: 15 })
  expect(await velin.ok('device show BOILERS')).toMatch(
    /^Etalon\t0x[\dA-F]{8}$.*^Status\tActive$/ms,
  )

  expect(await server.stop()).toBe(0)
  const restarted = new Date().toISOString()
  await server.start()
  expect(server.output).not.toContain('password')
  expect(await velin.json('project list')).toMatchObject([{ status: 1 }])
  const isHeardAgain = async () => (await velin.json('device show BOILERS')).lastMessage > restarted
  await expect.poll(isHeardAgain, { interval: 500 }).toBe(true)
})

test('device show gives the last refusal, with both etalons', async () => {
  // The simulator has to find ports that the system chose.
  const server = await start({ env: { VELIN_PORT: '0', VELIN_UDP_PORT: '0' } })
  const { id, project } = await addProject((await server.signIn()).client)
  await addDevice(project, 'BOILERS')
  const velin = velinFor(server, { project: id })
  expect((await velin.spawn('simulate --fault etalon --count 1')).exitCode).toBe(0)
  await expect
    .poll(() => velin.ok('device show BOILERS'), { interval: 500 })
    .toMatch(/Last refusal\tcode -2: .*Expected etalon\t0xD6006D05\nReceived etalon\t0x/s)
})

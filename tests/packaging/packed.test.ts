import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, it } from 'vitest'
import { startDevice } from '../modbus/small-device.ts'
import { lacksSocat, startTerminalTo } from '../modbus/terminals.ts'
import { describeOn } from '../support/engines.ts'
import { scratchFolder, writeTree } from '../support/scratch.ts'
import { addDevice, addProject } from '../support/seed.ts'
import { repository } from '../support/server.ts'

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_cache)/i.test(name)),
)

/** Packs a package as built, and installs it into a new folder outside the checkout. */
async function installPacked(path) {
  const cwd = scratchFolder({ 'package.json': '{ "type": "module" }' })
  const npm = (...args) =>
    execa('npm', [...args, '--ignore-scripts'], { cwd, env, extendEnv: false })
  await npm('pack', path)
  await npm(
    'install',
    '--prefer-offline',
    `./${readdirSync(cwd).find((name) => name.endsWith('.tgz'))}`,
  )
  return cwd
}

describeOn('SQLite', 'installed outside the checkout', ({ start }) => {
  it('the command serves the console, uploads the demo plant and reads a serial port', {
    timeout: 300_000,
  }, async () => {
    const folder = await installPacked(repository)
    // Compiling SQLite once more would take minutes and show nothing about our package.
    const binary = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node'
    cpSync(join(repository, binary), join(folder, binary))
    const velin = join(folder, 'node_modules/.bin/velin')
    const server = await start({ command: [velin] })
    const { client, token } = await server.signIn()
    const { id, project } = await addProject(client)

    const run = execa({
      env: {
        VELIN_URL: server.url,
        VELIN_TOKEN: token,
        VELIN_PROJECT: String(id),
        VELIN_CONFIG_DIR: folder,
      },
    })
    const plant = join(folder, 'node_modules/velin/examples/plant')
    await run(velin, ['device', 'upload', join(plant, 'devices')])
    await run(velin, ['display', 'upload', join(plant, 'displays')])
    expect([(await project.devices.list()).length, (await project.displays.list()).length]).toEqual(
      [5, 4],
    )

    for (const path of ['/', '/runner']) {
      const page = await (await fetch(server.url + path)).text()
      const script = await fetch(new URL(/type="module".*? src="(.+?)"/.exec(page)[1], server.url))
      expect([script.status, script.headers.get('Content-Encoding')]).toEqual([200, 'gzip'])
    }

    if (lacksSocat('The installed serial driver')) return
    const device = await startDevice(undefined, { rtu: true })
    const connection = `modbus-rtu://${await startTerminalTo(folder, device.port)}`
    await addDevice(project, 'RTU', 'name;type;address\nA;INT;hr:7', { connection })
    await expect
      .poll(() => project.values.list({ variables: ['RTU.MAIN.A'] }))
      .toMatchObject([{ value: 7 }])
  })

  it('the SDK imports, type-checks and calls a server', { timeout: 300_000 }, async () => {
    const server = await start()
    const folder = writeTree(await installPacked(join(repository, 'packages/sdk')), {
      'tsconfig.json': JSON.stringify({
        compilerOptions: { strict: true, module: 'nodenext', target: 'es2022', types: [] },
      }),
      'plant/project.json': '{}',
      'main.ts': `
        import { createClient, type Project, readDeviceFiles, signIn } from '@velin/sdk'
        import { readProjectFolder } from '@velin/sdk/node'
        const anyone = createClient({ url: '${server.url}' })
        const client = anyone.with(await signIn(anyone, { username: 'root', password: 'correct horse' }))
        await client.projects.add({ name: 'Outside', database: 'outside' })
        const projects: Project[] = await client.projects.list()
        const reading = readDeviceFiles([{ name: 'A.COMEXT', bytes: new TextEncoder().encode('name;type\\n"X";INT') }])
        console.log(projects[0]?.name, projects[0]?.createdAt instanceof Date, reading.ok, readProjectFolder('plant')[0]?.name)
        // @ts-expect-error: the types have to be real ones
        export const wrong = () => client.smsSets.activate({ id: 'one' })
      `,
    })
    const readme = readFileSync(join(folder, 'node_modules/@velin/sdk/README.md'), 'utf8')
    writeTree(folder, { 'readme.ts': /```ts\n(.*?)```/s.exec(readme)[1] })
    const tsc = (options) =>
      execa(join(repository, 'node_modules/.bin/tsc'), { cwd: folder, ...options })
    await tsc()
    expect((await execa('node', ['main.js'], { cwd: folder })).stdout).toBe(
      'Outside true true project.json',
    )

    writeTree(folder, {
      'typos.ts': `
        import { createClient } from '@velin/sdk'
        const client = createClient({ url: '' })
        client.devices.lisst()
        for (const device of await client.devices.list()) device.nmae
        for (const alarm of await client.definitions.listAlarms()) alarm.nmae
        for await (const batch of client.values.watch({})) batch.nmae
        
      `,
    })
    const { stdout } = await tsc({ reject: false })
    expect(stdout.match(/(?<=on type ').*?(?='\.)/g)).toEqual([
      'Calls<"devices">',
      'Device',
      'AlarmDefinition',
      'ValueBatch',
    ])
  })
})

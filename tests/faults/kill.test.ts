import { setTimeout as sleep } from 'node:timers/promises'
import { applyFolder, outcomeOf, uploadDevices } from '@velin/sdk'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { filesOf } from '../api/changes/folders.ts'
import { describeOnBoth } from '../support/engines.ts'
import { repetitions } from '../support/repetitions.ts'
import { addDevice, addProject } from '../support/seed.ts'

const kills = repetitions({ few: 8, many: 50 })
const range = (length) => Array.from({ length }, (_, index) => index)

/** Twenty devices and one of its own, each marked with the step that wrote it. */
function devicesOf(step) {
  const devices = [...range(20).map((index) => [`D${index}`, index + 1]), [`S${step}`, 1000 + step]]
  return Object.fromEntries(
    devices.map(([name, identificator]) => [name, `${identificator};step ${step};step ${step}`]),
  )
}

function deviceFiles(devices, folder = '') {
  const rows = Object.entries(devices).map(([name, fields]) => `${name};${fields};1\n`)
  const files = Object.entries(devices).map(([name, fields]) => {
    const variables = range(200).map(
      (index) => `V${index};BOOL;${fields.split(';')[1]};${index === 0}\n`,
    )
    return [`${folder}${name}.COMEXT`, `name;type;description;alarm\n${variables.join('')}`]
  })
  const list = `shortname;identificator;description;location;port\n${rows.join('')}`
  return { [`${folder}devices.csv`]: list, ...Object.fromEntries(files) }
}

describeOnBoth('a server that is killed', ({ start }) => {
  it('at random moments keeps each change whole or not at all', {
    timeout: 900_000,
  }, async () => {
    const startedAt = performance.now()
    const server = await start()
    const startTime = performance.now() - startedAt
    const client = (await server.signIn()).client
    const { id, project } = await addProject(client, 'Plant')
    const other = await addProject(client)

    /** The project as a client sees it, read through the index, the fields and the variables. */
    async function observe() {
      const archived = (await client.archives.list()).length
      const idents = (await client.idents.list()).filter(({ projectId }) => projectId === id)
      if (!(await client.projects.list()).some((one) => one.id === id)) return { archived, idents }
      const alarms = await project.definitions.listAlarms()
      const devices = (await project.devices.list()).map(
        ({ shortname, identificator, location }) => {
          const alarm = alarms.find(({ fullVariable }) => fullVariable.startsWith(`${shortname}.`))
          return [shortname, `${identificator};${alarm?.longUserDesc};${location}`]
        },
      )
      expect(idents.map(({ shortname }) => shortname).sort()).toEqual(
        devices.map(([name]) => name).sort(),
      )
      const displays = (await project.displays.list()).map(({ title }) => title)
      return { archived, devices: Object.fromEntries(devices), displays }
    }

    const upload = (step, before) => ({
      after: { ...before, devices: { ...before.devices, ...devicesOf(step) } },
      run: () =>
        outcomeOf(uploadDevices(project, filesOf(deviceFiles(devicesOf(step))), { yes: true })),
    })
    const operations = {
      upload,
      apply(step) {
        const folder = {
          'project.json': '{"formatVersion":1,"name":"Plant"}',
          'displays/main.json': `{"name":"Main","title":"step ${step}"}`,
          ...deviceFiles(devicesOf(step), 'devices/'),
        }
        return {
          after: { archived: 0, devices: devicesOf(step), displays: [`step ${step}`] },
          run: () =>
            outcomeOf(
              applyFolder(project, filesOf(folder), { yes: true, prune: true, force: true }),
            ),
        }
      },
      undo: (step, before) => ({
        prepare: upload(step, before).run,
        after: before,
        run: () => project.history.undo({}),
      }),
      remove: () => ({
        after: { archived: 1, idents: [] },
        run: () => client.projects.remove({ id }),
      }),
    }

    const names = Object.keys(operations)
    // Each kind's window of moments grows and shrinks until it just covers the operation. The
    // first guess is the time of a start, which tells how fast the machine is.
    const windows = Object.fromEntries(names.map((name) => [name, startTime]))
    const outcomes = new Set()
    const moments = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1000 })), {
      seed: 5,
      numRuns: kills + 50,
    })
    for (const [step, moment] of moments.entries()) {
      // On a very slow or fast machine it takes more kills to fall on both sides of a change.
      if (step >= kills && outcomes.size === 2) break
      const name = names[step % names.length]
      const { prepare, run, after } = operations[name](step, await observe())
      await prepare?.()
      const before = await observe()

      const running = run().then(
        () => 'answered',
        (error) => error,
      )
      await sleep((windows[name] * moment) / 1000)
      await server.stop('SIGKILL')
      const result = await running
      if (result !== 'answered') expect(result.code, result.message).toBe('network')
      await server.start()

      const found = await observe()
      expect(
        result === 'answered' ? [after] : [before, after],
        `${name} at step ${step}`,
      ).toContainEqual(found)
      const isDone = JSON.stringify(found) !== JSON.stringify(before)
      outcomes.add(isDone)
      windows[name] *= isDone ? 0.75 : 1.4
      if (name === 'remove' && isDone) {
        await client.archives.restore({ id })
        expect(await observe()).toEqual(before)
      }
      if (name === 'upload' && !isDone) {
        await addDevice(other.project, `FREED${step}`, undefined, { identificator: 1000 + step })
      }
    }
    expect([...outcomes].sort()).toEqual([false, true])
  })
})

import { expect, test } from 'vitest'
import { describeOnBoth } from '../support/engines.ts'
import { addProject } from '../support/seed.ts'
import { velinFor } from './support/index.ts'

describeOnBoth('links on the command line', ({ start }) => {
  test('are shown, and warned of before and after their display is deleted', async () => {
    const server = await start()
    const { project, id } = await addProject((await server.signIn()).client)
    const velin = velinFor(server, { project: String(id) })
    await project.displays.add({ name: 'Station' })
    await project.displays.add({ name: 'Overview', elements: { label: [{ opens: 'station' }] } })

    const shown = (await velin.run('display show Overview')).stdout
    expect(shown).toMatch(/0 graph;1 label[\s\S]*Opens\s+station/)
    expect((await velin.run('display remove Station --yes')).stderr).toContain(
      'Without "Station", users lose the link to it in "Overview".',
    )
    const listed = await velin.run('display list --json')
    expect(JSON.parse(listed.stdout)).toMatchObject([{ brokenLinks: ['station'] }])
    expect(listed.stderr).toContain('There is no display "station" for the link in "Overview".')
  })
})

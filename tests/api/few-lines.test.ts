import {
  applyFolder,
  editDevice,
  editDisplay,
  editProject,
  findDevice,
  findProject,
  openProject,
  outcomeOf,
} from '@velin/sdk'
import { readProjectFolder, rememberApply } from '@velin/sdk/node'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { scratchFolder, writeTree } from '../support/scratch.ts'
import { addAccount, addProject } from '../support/seed.ts'
import { startServer } from '../support/server.ts'
import { addPlant, auto, boiler, upload } from './changes/folders.ts'

describe('a script', () => {
  let server
  let client
  beforeAll(async () => {
    server = await startServer()
    ;({ client } = await server.signIn())
  })
  afterAll(() => server.stop())

  it("finds an ordinary admin's project by name, and never guesses between two", async () => {
    const admin = await addAccount(client, 'admins')
    const own = (await server.signIn(admin)).client
    const { id } = await own.projects.add({ name: 'Čistírna', database: 'one' })
    await client.projects.add({ name: 'Čistírna', database: 'two' })
    expect((await findProject(own, 'čistírna')).id).toBe(id)
    expect((await (await openProject(own, 'ČISTÍRNA')).projects.info()).database).toBe('one')
    await expect(findProject(own, 'Cistirna')).rejects.toMatchObject({ code: 'not-found' })
    await expect(findProject(client, 'Čistírna')).rejects.toThrow(`Their ids are ${id}, ${id + 1}`)
  })

  it('edits some fields, beside an edit of others', async () => {
    const { project, display } = await addPlant(client)
    await Promise.all([
      editDevice(project, 'boiler', { location: 'Hall 2', longname: undefined }),
      editDevice(project, 'BOILER', { timeout: 60, labels: { district: 'East' } }),
    ])
    expect(await findDevice(project, 'Boiler')).toMatchObject({
      location: 'Hall 2',
      timeout: 60,
      labels: { district: 'East' },
      variableCount: 3,
    })
    const { elements } = await project.displays.get(display)
    expect(await editDisplay(project, 'hall; east', { title: 'East', order: 4 })).toMatchObject({
      title: 'East',
      order: 4,
      elements,
    })
    const { name } = await project.projects.info()
    expect(await editProject(project, { location: 'Quay' })).toMatchObject({
      name,
      location: 'Quay',
    })
  })

  it('is told of a slip in a name or a field', async () => {
    const { project } = await addPlant(client)
    await expect(editDevice(project, 'BOILR', {})).rejects.toThrow('no device "BOILR"')
    await expect(editDevice(project, 'PUMP', { locaton: 'x' })).rejects.toThrow('"locaton" is no')
    await expect(editDevice(project, 'PUMP', { shortname: 'x' })).rejects.toThrow('"shortname"')
  })

  it('tells an upload that lacks consent from one that had nothing to do', async () => {
    const { project } = await addProject(client)
    const status = async (text, options?) =>
      (await upload(project, { 'A.COMEXT': text }, { ...auto, ...options })).status
    expect(await status(boiler, { dryRun: true })).toBe('planned')
    expect(await status(boiler)).toBe('stored')
    expect(await status(boiler)).toBe('unchanged')
    expect(await status('name;type\nX;INT\n')).toBe('needsConsent')
    expect(await status('name;type\nX;INT\n', { confirm: () => true })).toBe('stored')
  })

  it('applies a folder from disk, and is told of a conflict', async () => {
    const { project } = await addProject(client, 'On disk')
    const root = scratchFolder()
    async function apply(location, options) {
      const json = JSON.stringify({ formatVersion: 1, name: 'On disk', location })
      const files = readProjectFolder(writeTree(root, { 'project.json': json, 'notes.txt': '' }))
      const { status, baseline } = await outcomeOf(applyFolder(project, files, options))
      if (baseline) rememberApply(root, files, baseline)
      return status
    }
    expect(await apply('Quay', {})).toBe('needsConsent')
    expect(await apply('Quay', { yes: true })).toBe('stored')
    await editProject(project, { location: 'Hill' })
    expect(await apply('Weir', { yes: true })).toBe('conflicts')
    expect(await apply('Weir', { force: true })).toBe('needsConsent')
  })
})

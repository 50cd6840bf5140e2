import { statfsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openLive } from '../../packages/server/src/plant/store/open.ts'
import { Conversion } from '../../packages/server/src/plant/trends/conversion.ts'
import { packProject } from '../../packages/server/src/plant/trends/store/index.ts'
import { inBatches } from '../../packages/server/src/platform/storage/queries.ts'
import { openBeside } from '../support/alarm-past.ts'
import { describeOnBoth } from '../support/engines.ts'
import { scratchFolder, writeTree } from '../support/scratch.ts'
import { addAccount } from '../support/seed.ts'
import { logLines } from '../support/station.ts'
import { velinFor } from './support/index.ts'

const hourly = (perDay: number): number[] =>
  Array.from({ length: 24 }, (_, hour) => (hour * perDay) / 24)

describeOnBoth("a server's room", ({ name: engine, start }) => {
  test('is warned of days ahead, in the status, the metrics and the log', async () => {
    const data = scratchFolder()
    const { bavail, bsize } = statfsSync(data)
    const usage = { disk: hourly((bavail * bsize) / 5.5), store: hourly(1024 ** 3) }
    writeTree(data, { 'disk-use.json': JSON.stringify(usage) })
    const server = await start({ data, args: ['--database-room', '10GB'] })
    const { client } = await server.signIn()
    const { exitCode, stderr } = await velinFor(server).run('status')
    expect(exitCode).toBe(3)
    expect(stderr).toMatch(/The server's disk is filling: .* free, \+.* a day, about \d days left/)
    expect(stderr).toMatch(/running out of room: 10.7 GB free, \+1.1 GB a day, about 9 days left/)
    const metrics = await (await client.monitoring.metrics()).text()
    expect(metrics).toContain('velin_storage_days_left{place="store"} 9\n')
    await expect.poll(() => logLines(server).join('\n')).toMatch(/WARN The disk will soon be full/)

    const ordinary = velinFor(server, { login: await addAccount(client, 'admins') })
    const { disk, store } = JSON.parse((await ordinary.run('status --json')).stdout).server
    expect([disk, store]).toEqual(Array(2).fill({ isLow: false, isFilling: true }))
  })

  test('says what it does not know, and how far a conversion is', async () => {
    const server = await start({ data: scratchFolder({ 'disk-use.json': '{"disk": [' }) })
    const { client } = await server.signIn()
    const status = async (): Promise<string> => (await velinFor(server).run('status')).stderr
    const metrics = async (): Promise<string> => (await client.monitoring.metrics()).text()
    expect(await status()).toContain(
      engine === 'SQLite' ? 'The disk has no forecast yet.' : 'Their free room is not known.',
    )
    expect(await metrics()).not.toMatch(/^velin_storage_(days_left|converted)/m)

    // The server knows no such project, so its own packer leaves these alone.
    const services = await openBeside(server)
    const db = await openLive(services)
    const rows = [10, 5000].flatMap((length, code) =>
      Array.from({ length }, (_, time) => ({ project_id: 9, code, time, value: 1 })),
    )
    for (const some of inBatches(rows)) await db.insertInto('samples').values(some).execute()
    const conversion = new Conversion(db, services.log, [9])
    await packProject(db, 9, { onBacklog: conversion.noteBacklog })
    expect(await status()).toContain('Older trend samples are being converted: 50 % done.')
    expect(await metrics()).toContain('velin_storage_converted_ratio{place="store"} 0.5\n')
    await conversion.end()
    expect(await status()).not.toContain('converted')
    await services.close()
  })
})

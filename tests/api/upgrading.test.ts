import { expect, it, onTestFinished } from 'vitest'
import { leadAroundRestores } from '../../packages/server/src/backups/handover.ts'
import { liveMigrations, openLive } from '../../packages/server/src/plant/store/open.ts'
import { migrate } from '../../packages/server/src/platform/storage/migrate.ts'
import { postgresEngine } from '../../packages/server/src/platform/storage/postgres/engine.ts'
import { systemMigrations } from '../../packages/server/src/platform/storage/system-schema.ts'
import { describeOn, describeOnBoth } from '../support/engines.ts'
import { openEmptyStorage } from '../support/live-db.ts'

const idle = { gained() {}, lost() {} }

describeOnBoth('A restore that an older version left unfinished', (engine) => {
  it('is finished, with its recordings', async () => {
    const storage = await openEmptyStorage(engine)
    await storage.create('staged')
    await migrate(storage, 'staged', liveMigrations.slice(0, 1))
    const order = { etalon: 5, boot: 7, sequence: 11, little_endian: 1, resets: 0 }
    const contact = { project_id: 1, device_id: 2, port: 9, image: Buffer.alloc(4), ...order }
    await storage.connect('staged').insertInto('contacts').values(contact).execute()
    await storage.system.insertInto('handover').values({ store: 'staged' }).execute()

    const events = { on: () => () => {}, publish: async () => {} }
    const stop = await leadAroundRestores({ storage, events, log: console })(idle)
    onTestFinished(() => stop().then(storage.close))
    const contacts = await (await openLive({ storage }))
      .selectFrom('contacts')
      .selectAll()
      .execute()
    expect(contacts).toMatchObject([{ device_id: 2, port: 9 }])
  })
})

describeOn('PostgreSQL', 'A server that has to migrate', ({ start, postgres }) => {
  it('changes nothing while an older one is active, and starts once that has stopped', async () => {
    const databaseUrl = await (await postgres()).newDatabase()
    const older = await postgresEngine(databaseUrl, { size: 4 })
    onTestFinished(() => older.close())
    await older.create('system')
    await migrate(older, 'system', systemMigrations.slice(0, 1))
    const stopOlder = await older.lead(idle)

    await expect(start({ databaseUrl })).rejects.toThrow('An older Velin is still running')
    const steps = await older.connect('system').selectFrom('migration').selectAll().execute()
    expect(steps).toEqual([{ number: 1 }])

    await stopOlder()
    const { client } = await (await start({ databaseUrl })).signIn()
    expect(await client.projects.list()).toEqual([])
  })
})

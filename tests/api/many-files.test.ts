import { beforeAll, expect, it } from 'vitest'
import { describeOn } from '../support/engines.ts'
import { addProject } from '../support/seed.ts'
import { beginRequest, formPayload } from '../support/slow-client.ts'

describeOn('SQLite', 'a form of many parts', ({ start }) => {
  let send
  let project
  beforeAll(async () => {
    const server = await start()
    const { client, token } = await server.signIn()
    const added = await addProject(client)
    project = added.project
    const headers = { Authorization: `Bearer ${token}`, 'Current-Project': added.id }
    send = async (payload) => {
      const request = await beginRequest(server.url, 'POST /display/add/files', headers, payload)
      request.send()
      return request.result()
    }
  })
  const displays = (length, padding = () => 0) =>
    Array.from({ length }, (_, n) => [`${n}.json`, `{"name":"D${n}"}`.padStart(padding(n))])

  it('keeps files of every size apart', async () => {
    expect(await send(formPayload(displays(60, (n) => n * 3000)))).toMatch(/^200 /)
    const names = (await project.displays.list()).map(({ name }) => name)
    expect(names).toEqual(displays(60).map((_, n) => `D${n}`))
  })

  it('is refused past its limits, which it names', async () => {
    expect(await send(formPayload(displays(50_001)))).toBe(
      '413 A request holds at most 50000 files.',
    )
    const fields = Array.from({ length: 1001 }, (_, n) => [`field${n}`, ''])
    expect(await send(formPayload(displays(1), fields))).toBe(
      '413 A request holds at most 1000 fields.',
    )
  })
})

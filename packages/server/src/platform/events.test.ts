import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { openEvents } from './events.ts'

const alone = { notify: async () => {}, listen: async () => async () => {} }

test('waiting events can be had at once, in order, and do not come a second time', async () => {
  const [writer, reader] = await Promise.all([1, 2].map(() => openEvents('test', alone, console)))
  onTestFinished(() => Promise.all([writer.close(), reader.close()]))
  const heard = []
  reader.on('projectRemoved', ({ projectId }) => heard.push(projectId))

  for (const projectId of [1, 2]) void writer.publish('projectRemoved', { projectId })
  expect(heard).toEqual([])
  reader.deliverWaiting()
  expect(heard).toEqual([1, 2])
  await sleep(20)
  expect(heard).toEqual([1, 2])
})

import type { Device } from '@velin/sdk'
import { expect, test } from 'vitest'
import { stateColumn } from './state.ts'

const lastMessage = new Date(0)

test.each([
  [{ comStatus: true, lastMessage }, 'Active', undefined],
  [{ lastMessage }, 'Silent', 'warning'],
  [{}, 'Never heard', 'warning'],
  [{ variableCount: null }, 'Silent', 'warning'],
  [{ computedCount: 2 }, 'Computed', undefined],
  [{ computedCount: 1, lastMessage }, 'Silent', 'warning'],
  [{ state: 'stale', lastMessage }, 'Silent', 'warning'],
  [{ state: 'outOfService', computedCount: 2 }, 'Out of service', 'warning'],
  [{ state: 'online', comStatus: true, partlyRead: { count: 1 } }, 'Partly read', 'warning'],
])('a device with %j is %s', (facts, name, tone) => {
  const device = { comStatus: false, lastMessage: null, variableCount: 2, ...facts } as Device
  expect([stateColumn.value(device), stateColumn.tone?.(device)]).toEqual([name, tone])
})

import * as current from '@velin/sdk'
import { describe, expect, test } from 'vitest'
import { releasedSdk, skipWithoutRelease } from '../support/released-sdk.ts'

const title = 'the SDK of 0.1.0'

describe.skipIf(skipWithoutRelease(title))(title, () => {
  test('every export and every route of it is still there', async () => {
    const released = await releasedSdk()
    const routes = (sdk) => sdk.listCalls().map(({ name, method, path }) => [name, method, path])
    expect(Object.keys(current)).toEqual(expect.arrayContaining(Object.keys(released)))
    expect(routes(current)).toEqual(expect.arrayContaining(routes(released)))
    expect(routes(released).length).toBeGreaterThan(81)
  })
})

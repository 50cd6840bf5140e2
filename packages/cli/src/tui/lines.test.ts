import { expect, test } from 'vitest'
import { allWithin } from './lines.tsx'

test('a long summary gives way to the filter and the position after it', () => {
  const texts = ['47 devices: 2 silent, 1 never heard, 44 online', '/harbour', '1/5']
  const notices = texts.map((text) => ({ text }))
  expect(allWithin(notices, 36).map(({ text }) => text)).toEqual([
    '47 devices: 2 silent…',
    '/harbour',
    '1/5',
  ])
  expect(allWithin(notices, 80)).toEqual(notices)
})

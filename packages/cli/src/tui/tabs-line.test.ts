import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { colorsFor } from '../output/colors.ts'
import { widthOf } from '../output/fit.ts'
import type { Notice, View } from './page.ts'
import { tabsLine } from './tabs-line.ts'

const names = 'Status Logs Watchdog Projects Upload Alarms Values Outbox History'.split(' ')
const views = names.map(
  (name, index): View => ({
    name,
    key: String(index),
    open: () => expect.unreachable(),
    badge: () => ([0, 2, 5, 7].includes(index) ? { text: '(12 bad)', tone: 'bad' } : undefined),
  }),
)
const who: Notice = { text: 'root@velin:8080', tone: 'muted' }
const colors = colorsFor({ isTTY: true }, {})

const line = (front: View, width: number, corner = who): string =>
  stripVTControlCharacters(tabsLine({ views, front, corner, colors }, width))

test.each(views)(
  '80 columns name every view and mark every badge, with $name in front',
  (front) => {
    const text = line(front, 80)
    expect(widthOf(text)).toBeLessThanOrEqual(80)
    expect(text.match(/[A-Za-z]+/g)).toEqual(names)
    expect(text.match(/!/g)).toHaveLength(4)
    expect(text).toContain(`[${front.key} ${front.name}]`)
  },
)

test('a wide terminal has the badges in words, and who is signed in', () => {
  for (const front of views)
    expect(line(front, 200)).toMatch(/Outbox]? \(12 bad\).* root@velin:8080$/)
})

test('a lost connection is shown at any width', () => {
  for (const front of views) {
    for (let width = 30; width < 200; width += 7) {
      const text = line(front, width, { text: 'OFFLINE', tone: 'bad' })
      expect(text.slice(0, width)).toContain('OFFLINE')
    }
  }
})

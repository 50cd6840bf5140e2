import { toCzech } from '@velin/sdk/internal'
import { expect, it } from 'vitest'
import { toRefusal } from './refusals.ts'

it.each([
  ['Unknown kind 9', 'Neznámý druh 9'],
  ['plc:502 closed the connection.', 'Spojení bylo ukončeno ze strany plc:502.'],
  [
    'No value for A.B and 2 more. The device refused hr:1 with exception 6 (device busy).',
    'Chybí hodnota proměnné A.B a dalších (2). Zařízení odmítlo hr:1: výjimka 6 (zařízení je zaneprázdněno).',
  ],
])('finds the Czech of a refusal that was stored with no key: %s', (reason, czech) => {
  const refusal = toRefusal({ time: 0, code: -3, reason })
  expect([refusal.reason, toCzech(refusal.reason)]).toEqual([reason, czech])
})

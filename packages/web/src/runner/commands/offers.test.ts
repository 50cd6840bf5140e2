import { itemsOf } from '@velin/sdk/internal'
import { expect, it } from 'vitest'
import { ambiguousCaptions } from './offers.ts'

it('finds the captions that do not tell which machine a command is for', () => {
  const command = [
    { text: 'Start', variable: 'PS1.P1.RUN' },
    { text: 'Start', variable: 'PS1.P2.RUN' },
    { text: 'Reset', variable: 'PS1.PLC.RESET' },
    { text: 'Reset', variable: 'ps1.plc.reset' },
    { variable: 'PS1.V1.OPEN' },
    { variable: 'PS1.V2.OPEN' },
  ]
  expect([...ambiguousCaptions(itemsOf({ command }))]).toEqual(['Start'])
})

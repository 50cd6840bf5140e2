import type { Instance } from '@velin/sdk'
import { describe, expect, it } from 'vitest'
import { onStoredScale, proposalOf, reachedBy, showsOtherwise } from './proposal.ts'

describe('A proposal', () => {
  it('holds what was changed and bears on an alarm, with null for a limit that was emptied', () => {
    const stored = { above: 4.5, below: 1, delay: 10 }
    const typed = { above: 4.6, below: null, delay: 10, deadband: 0, sendMsg: true }
    expect(proposalOf(stored, typed)).toEqual({ above: 4.6, below: null })
  })

  it("reaches a template's devices, but for those that keep a changed setting or lack the alarm", () => {
    const instance = (shortname: string, line?: object, omitted = 0): Instance => {
      const overrides = line ? [{ part: 'WELL.LEVEL', action: 'change', ...line }] : []
      return { id: 1, shortname, template: 'STATION', overrides, omitted } as Instance
    }
    const instances = [
      instance('PLAIN'),
      instance('LIMIT', { field: 'above', after: 5 }),
      instance('SCALE', { field: 'divider', after: 100 }),
      instance('OTHER', { part: 'TANK.LEVEL', field: 'above', after: 5 }),
      instance('OFF', { field: 'alarm', after: false }),
      instance('LACKS', { action: 'remove', field: '' }),
      instance('UNKNOWN', undefined, 3),
    ]
    const stored = { above: 4.5, divider: 10 }
    expect(reachedBy({ above: 4.6 }, { name: 'WELL.LEVEL', stored }, instances)).toEqual({
      subjects: [
        { variable: 'PLAIN.WELL.LEVEL', stored },
        { variable: 'SCALE.WELL.LEVEL', stored: { above: 4.5, divider: 100 } },
        { variable: 'OTHER.WELL.LEVEL', stored },
      ],
      apart: ['LIMIT', 'OFF', 'LACKS', 'UNKNOWN'],
    })
  })

  it.each([
    [{ divider: 10 }, 4.6, 4.6],
    [{ divider: 100 }, 0.46, 4.6],
    [{ divider: -10, valueOffset: 5 }, 0.4, 4.6],
    [{ rawMin: 20, rawMax: 120, min: 100, max: 200 }, 126, 4.6],
  ])('puts a limit in the scale %j on the stored line', (typed, limit, drawn) => {
    expect(onStoredScale(limit, { divider: 10 }, typed)).toBeCloseTo(drawn, 9)
  })

  it('tells when the stored line is not what it would show', () => {
    const proposals = [{ above: 1, max: 5 }, { divider: 100 }, { notAvailable: ['0'] }]
    const shown = proposals.map((proposal) => showsOtherwise({ divider: 10 }, proposal))
    expect(shown).toEqual([false, true, true])
  })
})

import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { defaultDisplayFields } from '../domain/display.ts'
import { displaysBehind, levelsOf } from '../domain/display-map.ts'
import { parseExpression } from '../domain/expressions/parse.ts'
import { memberVisibility } from '../domain/member-access.ts'
import { displayFor, generalDisplay } from '../domain/templates/each.ts'
import { variablesOf, variablesOfDisplay, withVariables } from './bindings.ts'
import { withheldExpression } from './expressions.ts'
import { itemsOf } from './items.ts'
import { itemKinds } from './kinds.ts'
import { visibleElements } from './visible.ts'

const seeded = { seed: 18, numRuns: 300 }
const seesOwn = memberVisibility('OWN').variable
const seesAll = undefined
const pattern = { ...defaultDisplayFields, id: 1, order: 1, except: [], orders: {}, file: 'a' }

describe('the inputs of expressions', () => {
  it("count as an element's variables, after its own", () => {
    const element = {
      variable: 'A.P1.RUN',
      faultWhen: `bit("PS-01".PLC.STATUS, 3) && A.P1.RUN > 1.5`,
      colorWhen: [{ when: `'B.Tank 1.Level' > min(2, P1.SHORT)`, color: 'red' }],
    }
    const expected = ['A.P1.RUN', 'B.Tank 1.Level', 'PS-01.PLC.STATUS']
    expect(variablesOf({ kind: 'symbol', element })).toEqual(expected)
  })

  const word = fc.constantFrom('PS01', 'PS-01', 'Čerpadlo 1', '1st', 'a"b', "a'b", 'min')
  const fullName = fc.tuple(word, word, word).map((parts) => parts.join('.'))
  const inputsOf = (text: unknown): unknown => {
    const parsed = parseExpression(String(text))
    return 'fault' in parsed ? parsed.fault : parsed.inputs.map(({ written }) => written)
  }

  it('are rewritten so that the parser reads the new name', () => {
    const element = { visibleWhen: '!A.B.C  ||  X.Y.Z>1' }
    const holds = fc.property(fullName, (name) => {
      const rename = (old: string): string => (old === 'A.B.C' ? name : old)
      const { visibleWhen } = withVariables({ kind: 'label', element }, rename)
      expect(inputsOf(visibleWhen)).toEqual([name, 'X.Y.Z'])
      expect(visibleWhen).toMatch(/ {2}\|\| {2}X\.Y\.Z>1$/)
    })
    fc.assert(holds, seeded)
  })

  it('work in a pattern whatever the device is called', () => {
    const elements = { pipe: [{ flowWhen: '{device}.P1.RUN && "{device}.Tank 1.Level" > 1' }] }
    const holds = fc.property(word, (shortname) => {
      const device = { shortname, longname: '', location: '' }
      const made = displayFor({ ...pattern, name: '{device}', forEach: 'S', elements }, device)
      const [{ element } = { element: {} }] = itemsOf(made.elements)
      expect(inputsOf(element.flowWhen)).toEqual([
        `${shortname}.P1.RUN`,
        `${shortname}.Tank 1.Level`,
      ])
      expect(variablesOfDisplay(generalDisplay(made, shortname).elements)).toEqual([
        '{device}.P1.RUN',
        '{device}.Tank 1.Level',
      ])
    })
    fc.assert(holds, seeded)
  })

  it("follow into a pattern in any case, and Velin's own words do not", () => {
    const symbol = [
      { symbol: 'well', variable: 'WELL.T.LEVEL', faultWhen: 'Well.T.DRY', opens: 'well' },
    ]
    expect(generalDisplay({ elements: { symbol } }, 'well').elements.symbol).toEqual([
      {
        symbol: 'well',
        variable: '{device}.T.LEVEL',
        faultWhen: '{device}.T.DRY',
        opens: '{device}',
      },
    ])
  })
})

describe('what a user gets of a display', () => {
  it('keeps what is partly theirs, with an expression that is never known', () => {
    const elements = {
      symbol: [{ variable: 'OWN.P1.RUN', faultWhen: 'SECRET.P1.FAULT', visibleWhen: 'OWN.P1.ON' }],
      label: [{ text: 'Tripped', visibleWhen: 'SECRET.P1.FAULT' }],
    }
    expect(visibleElements(elements, seesOwn)).toEqual({
      symbol: [{ variable: 'OWN.P1.RUN', faultWhen: withheldExpression, visibleWhen: 'OWN.P1.ON' }],
      label: [],
    })
    expect(visibleElements(elements, seesAll)).toBe(elements)
  })

  it('leaves a pipe where it was, and no id of what went', () => {
    const elements = {
      symbol: [{ elementId: 'secret', variable: 'SECRET.P1.RUN', positionX: 0, positionY: 0 }],
      pipe: [{ elementId: 'p', from: { element: 'secret', side: 'right' }, to: { x: 200, y: 24 } }],
      drawOrder: ['secret', 'p'],
    }
    const shown = visibleElements(elements, seesOwn)
    expect(JSON.stringify(shown)).not.toMatch(/secret/i)
    expect(itemsOf(shown)[0]?.route).toEqual(itemsOf(elements)[1]?.route)
  })

  it('drops a link that may not be followed, with its element if that is all it is', () => {
    const elements = {
      label: [{ opens: 'Secret' }, { opens: ' Open ' }],
      textBox: [{ variable: 'OWN.P1.RUN', opens: 'Secret' }],
      graph: [{ preset: 'Levels', opens: 'Secret' }],
    }
    expect(visibleElements(elements, seesAll, (name) => name === 'Open')).toEqual({
      label: [{ opens: ' Open ' }],
      textBox: [{ variable: 'OWN.P1.RUN' }],
      graph: [{ preset: 'Levels' }],
    })
  })

  it('keeps a link that may be followed, though what colours it is hidden', () => {
    const tile = (when: string) => ({ opens: 'Open', colorWhen: [{ when, color: 'red' }] })
    const elements = { rectangle: [tile('SECRET.P1.FAULT')] }
    expect(visibleElements(elements, seesOwn)).toEqual({ rectangle: [tile(withheldExpression)] })
  })

  it('holds no hidden name, however a binding is miswritten', () => {
    const text = fc.constantFrom(
      ...['SECRET.A.B', 'OWN.A.B', 'OWN.A.B && SECRET.A.B', '"SECRET".A.B > 1', 'SECRET-1.A.B'],
      ...['OWN.A.B + (SECRET.A.B', 'OWN.A.B || SECRET.B', '"SECRET.A.B', 'SECRET-OWN.A.B'],
    )
    const rule = fc.record({ when: text, color: fc.constant('red') }, { requiredKeys: ['when'] })
    const condition = fc.oneof(text, fc.array(text), rule, fc.array(rule))
    const name = fc.constantFrom('SECRET.A.B', 'OWN.A.B')
    const keys = {
      ...{
        visibleWhen: condition,
        colorWhen: condition,
        variable: name,
        variables: fc.array(name),
      },
      opens: fc.constantFrom('SECRET', ['SECRET'], { name: 'SECRET' }),
    }
    const element = fc.record(keys, { requiredKeys: [] })
    const holds = fc.property(fc.constantFrom(...itemKinds), element, name, (kind, one, stray) => {
      const elements = { dial: { variable: stray }, line: [stray], [kind]: [one] }
      expect(JSON.stringify(visibleElements(elements, seesOwn, () => false))).not.toMatch('SECRET')
    })
    fc.assert(holds, seeded)
  })
})

describe('the displays behind a link', () => {
  /** Displays in their order, each with the letters of those that it opens. Small ones are instances. */
  function behind(
    links: Record<string, string>,
    from: string,
    to: string,
    shown: Record<string, string> = {},
  ): string {
    const idOf = (name: string): number => name.charCodeAt(0)
    const all = Object.entries(links).map(([name, opens]) => ({
      ...{ name, id: idOf(name), opens: [...opens].map(idOf) },
      ...{ active: true, isInstance: name === name.toLowerCase() },
      devices: [...(shown[name] ?? '')].map((device) => ({ id: idOf(device) })),
    }))
    const levels = levelsOf(all)
    const map = new Map(all.map((one) => [one.id, { ...one, level: levels.get(one.id) ?? 0 }]))
    const found = displaysBehind(map, { from: idOf(from), to: idOf(to) })
    return found.map(({ name }) => name).join('')
  }

  const plant = { a: 'EbP', b: 'Ea', c: 'W', d: 'O', O: 'EW', E: 'Oab', W: 'Oc', P: 'a' }

  it.each([
    ['down to a district', 'O', 'E', 'EabP'],
    ['down to a station', 'E', 'a', 'aP'],
    ['to the next station', 'b', 'a', 'aP'],
    ['back to the district', 'a', 'E', ''],
    ['back to the top', 'E', 'O', ''],
    ['back from a station that the overview lacks', 'd', 'O', ''],
    ['to itself', 'a', 'a', ''],
  ])('%s', (_, from, to, expected) => expect(behind(plant, from, to)).toBe(expected))

  it.each(['123', ''])('are found from an overview of "%s" that follows its stations', (all) => {
    const links = { A: 'OB', B: 'OC', C: 'OA', O: 'ABC' }
    const shown = { A: '1', B: '2', C: '3', O: all }
    expect([behind(links, 'O', 'A', shown), behind(links, 'A', 'O', shown)]).toEqual(['A', ''])
  })

  it('go by the order where all displays are of one device', () => {
    const links = { O: 'AB', A: 'OCD', B: 'O', C: 'A', D: 'A' }
    expect(behind(links, 'O', 'A', { O: '1', A: '1', B: '1', C: '1', D: '1' })).toBe('ACD')
  })

  it('are only its target where every display leads to every other', () => {
    const links = { O: 'ABC', A: 'OBC', B: 'OAC', C: 'OAB' }
    expect([behind(links, 'O', 'A'), behind(links, 'A', 'B'), behind(links, 'A', 'O')]).toEqual([
      'A',
      'B',
      '',
    ])
  })
})

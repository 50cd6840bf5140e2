import fc from 'fast-check'
import { expect, it } from 'vitest'
import { elementChanges } from '../../../domain/records/element-changes.ts'
import { sameJson } from '../../../domain/records/field-changes.ts'
import type { DisplayElement } from '../../../elements/element.ts'
import { itemOf, patchItem } from '../../../elements/item.ts'
import { elementsOf, itemsOf } from '../../../elements/items.ts'
import type { DisplayElements, ItemKind } from '../../../elements/kinds.ts'
import { stackOf, withoutId } from '../../../elements/pairing.ts'
import { mergeElements } from './merge-elements.ts'

const kinds = ['rectangle', 'symbol', 'textBox'] as const satisfies ItemKind[]
type Kind = (typeof kinds)[number]

/** What an element should say on the server, and its object in the file. The merge sees neither. */
interface Truth {
  kind: Kind
  wanted?: DisplayElement
  filed?: DisplayElement
}

/** A folder and a server that are edited in turn, with what each element should be by then. */
class Trial {
  readonly log: string[] = []
  #count = 0
  #hasSwapped = false
  #truths: Truth[] = []
  #file: DisplayElements = {}
  #base: DisplayElements
  #stored: DisplayElements

  constructor(hasIds: boolean) {
    for (const kind of [...kinds, ...kinds, ...kinds]) {
      const wanted = this.#fresh(kind)
      const filed = { ...(hasIds && { elementId: `e${this.#count}` }), ...wanted }
      this.#listOf(kind).push(filed)
      this.#truths.push({ kind, wanted, filed })
    }
    this.#base = structuredClone(this.#file)
    this.#stored = this.#base
  }

  #fresh(kind: Kind): DisplayElement {
    const count = ++this.#count
    const box = { positionX: count * 8, positionY: 40, width: 64, height: 32 }
    // Of two bare boxes of one size that both stand in new places, nobody can tell which is which.
    if (kind === 'rectangle') return { ...box, width: 64 + count }
    return { ...box, text: kind, variable: `A.P${count}.RUN` }
  }

  #listOf(kind: Kind): DisplayElement[] {
    this.#file[kind] ??= []
    return this.#file[kind] as DisplayElement[]
  }

  #pick(turn: number, fits: (one: Truth) => unknown): Truth | undefined {
    const fitting = this.#truths.filter(fits)
    return fitting[turn % fitting.length]
  }

  inFile(step: string, turn: number): void {
    // To edit what the console has removed, or remove what it has changed, would be a clash.
    const one = this.#pick(turn, ({ filed, wanted }) => filed && wanted)
    if (!one?.filed || !one.wanted) return
    const { kind, filed, wanted } = one
    const list = this.#listOf(kind)
    const place = list.indexOf(filed)
    this.log.push(`file ${step} ${kind} ${JSON.stringify(filed)}`)
    const insert = (at: number, element: DisplayElement): void => {
      list.splice(at, 0, element)
      const added = { kind, filed: element, wanted: { ...withoutId(element) } }
      this.#truths.push(added)
    }
    if (step === 'move') {
      const patch = { positionX: ++this.#count * 8 }
      for (const element of [filed, wanted]) Object.assign(element, patch)
    }
    if (step === 'insert') insert(0, this.#fresh(kind))
    if (step === 'copy above') insert(place, { ...filed, ...this.#fresh(kind) })
    if (step === 'copy below') insert(place + 1, { ...filed, ...this.#fresh(kind) })
    if (step === 'swap') {
      list.splice(Math.max(place - 1, 0), 0, ...list.splice(place, 1))
      this.#hasSwapped = true
    }
    if (step === 'remove' && sameJson(withoutId(filed), wanted)) {
      list.splice(place, 1)
      this.#truths = this.#truths.filter((other) => other !== one)
    }
  }

  inConsole(step: string, turn: number): void {
    let items = itemsOf(this.#stored)
    const storedOf = ({ wanted }: Truth) =>
      items.find(({ element }) => sameJson(withoutId(element), wanted))
    const one = this.#pick(turn, storedOf)
    const item = one && storedOf(one)
    if (!one || !item) return
    this.log.push(`console ${step} ${item.kind} ${JSON.stringify(item.element)}`)
    const others = items.filter((other) => other !== item)
    if (step === 'colour' || step === 'rebind') {
      const count = ++this.#count
      const patch = step === 'colour' ? { backColor: count } : { variable: `A.Q${count}.RUN` }
      if (step === 'rebind' && one.kind === 'rectangle') return
      one.wanted = { ...one.wanted, ...patch }
      items = items.with(items.indexOf(item), patchItem(item, patch))
    }
    if (step === 'remove') [items, one.wanted] = [others, undefined]
    if (step === 'raise') items = [...others, item]
    if (step === 'add') {
      const wanted = this.#fresh(one.kind)
      const id = `n${String(this.#count).padStart(9, '0')}`
      items = [...items, itemOf(id, { kind: one.kind, element: { ...wanted } })]
      this.#truths.push({ kind: one.kind, wanted })
    }
    this.#stored = elementsOf(items, this.#stored)
  }

  apply(): void {
    this.log.push('apply')
    const mine = structuredClone(this.#file)
    const merged = mergeElements({ base: this.#base, mine, theirs: this.#stored })
    const clashes = elementChanges(merged.theirs, merged.mine).filter(
      (one) => one.field !== 'order',
    )
    const sorted = (list: DisplayElement[]) =>
      list.toSorted((a, b) => (a.positionX ?? 0) - (b.positionX ?? 0))
    const told = this.log.join('\n')
    expect(clashes, told).toEqual([])
    expect(sorted(stackOf(merged.mine).map(({ element }) => withoutId(element))), told).toEqual(
      sorted(this.#truths.flatMap(({ wanted }) => wanted ?? [])),
    )
    const [was, now] = [this.#stored, merged.mine].map((side) =>
      stackOf(side).map(({ element }) => element.variable ?? element.width),
    )
    if (!this.#hasSwapped) {
      expect(
        now?.filter((one) => was?.includes(one)),
        told,
      ).toEqual(was?.filter((one) => now?.includes(one)))
    }
    this.#hasSwapped = false
    // As the server does, which stores nothing for a difference without lines.
    if (elementChanges(this.#stored, merged.mine).length > 0) this.#stored = merged.mine
    this.#base = mine
  }

  /** Replaces the file with an export, ids and `drawOrder` included. */
  export(): void {
    this.apply()
    this.log.push('export')
    this.#base = this.#stored
    this.#file = structuredClone(this.#stored)
    this.#truths = kinds.flatMap((kind) =>
      this.#listOf(kind).map((filed) => ({ kind, filed, wanted: { ...withoutId(filed) } })),
    )
  }
}

const fileSteps = ['move', 'insert', 'copy above', 'copy below', 'swap', 'remove']
const consoleSteps = ['colour', 'rebind', 'remove', 'raise', 'add']
const steps = (names: string[]) =>
  fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(11)), { maxLength: 3 })
const round = fc.record({
  saved: steps(consoleSteps),
  typed: steps(fileSteps),
  isExported: fc.boolean(),
})

it.each([
  ['with', true],
  ['without', false],
])('keeps the edits of the console and of a folder %s ids, apply after apply', (_, hasIds) => {
  const property = fc.property(fc.array(round, { maxLength: 4 }), (rounds) => {
    const trial = new Trial(hasIds)
    for (const { saved, typed, isExported } of rounds) {
      for (const [step, turn] of saved) trial.inConsole(step, turn)
      for (const [step, turn] of typed) trial.inFile(step, turn)
      if (isExported) trial.export()
      else trial.apply()
    }
  })
  fc.assert(property, { seed: 14, numRuns: 100 })
})

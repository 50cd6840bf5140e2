import { type Clash, type EditSides, mergeEdits } from '@velin/sdk'
import {
  type Choose,
  type ElementClash,
  frameOf,
  type Item,
  itemOf,
  mergeStacks,
  otherKeysOf,
  type Stacked,
  withRoutes,
} from '@velin/sdk/internal'
import type { Draft } from './draft.ts'
import { withFlowsMerged } from './pipes-flow.ts'

/** A field of the display itself, or a key beside its elements, that both have set. */
export interface OwnClash {
  key: string
  cause: 'display'
  field: string
  mine: unknown
  theirs: unknown
}

export type DraftClash = OwnClash | ElementClash

export interface DraftMerge {
  clashes: DraftClash[]
  settle(choose: Choose): Draft
}

function mapSides<From, To>(sides: EditSides<From>, make: (side: From) => To): EditSides<To> {
  const { base, mine, theirs, unanswered } = sides
  return {
    base: make(base),
    mine: make(mine),
    theirs: make(theirs),
    unanswered: unanswered?.map(make),
  }
}

/** Merges plain fields. Each that clashes, however deep, is settled as a whole. */
function mergeOwn<Values extends object>(part: string, sides: EditSides<Values>) {
  const { clashes, preferringMine, preferringTheirs } = mergeEdits(sides)
  const fields = new Set(clashes.map(({ path }: Clash) => path[0] ?? ''))
  const [mine, theirs] = [preferringMine, preferringTheirs].map((v) => new Map(Object.entries(v)))
  const own = [...fields].map(
    (field): OwnClash => ({
      key: `${part}.${field}`,
      cause: 'display',
      field,
      mine: mine?.get(field),
      theirs: theirs?.get(field),
    }),
  )
  function settle(choose: Choose): Values {
    const won = own.filter(({ key }) => choose(key) === 'mine')
    return { ...preferringTheirs, ...Object.fromEntries(won.map((one) => [one.field, one.mine])) }
  }
  return { clashes: own, settle }
}

const whole = (item: Item): Stacked =>
  item.aside ? { id: item.id, kind: item.kind, element: { ...item.aside, ...item.element } } : item

/** The SDK's merge, for displays as the editor holds them. */
export function mergeDrafts(sides: EditSides<Draft>): DraftMerge {
  const sources = mapSides(sides, ({ source }) => source)
  const fields = mergeOwn(
    'display',
    mapSides(sides, (side) => side.fields),
  )
  const others = mergeOwn('elements', mapSides(sources, otherKeysOf))
  const stacks = mergeStacks(mapSides(sides, ({ items }) => items.map(whole)))
  // An item that stays the same object is not drawn again. A route may be of the other side's plant.
  const kept = new Map<Stacked, Item>(
    [...sides.mine.items, ...sides.theirs.items].flatMap((one) => (one.route ? [] : [[one, one]])),
  )
  return {
    clashes: [...fields.clashes, ...others.clashes, ...stacks.clashes],
    settle: (choose) => ({
      fields: fields.settle(choose),
      items: withRoutes(
        withFlowsMerged(
          [sides.mine.items, sides.theirs.items],
          stacks.settle(choose).map((one) => kept.get(one) ?? itemOf(one.id, one)),
        ),
      ),
      source: frameOf(others.settle(choose), sources),
      merges: sides.mine.merges,
    }),
  }
}

/** Lays what someone else has saved under an earlier or later state of one's own edit. */
export function rebaseOver(sides: Omit<EditSides<Draft>, 'mine'>): (mine: Draft) => Draft {
  return (mine) => mergeDrafts({ ...sides, mine }).settle(() => 'theirs')
}

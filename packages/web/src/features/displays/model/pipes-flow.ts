import {
  type EndName,
  freedEnd,
  type Item,
  operandOf,
  patchItem,
  symbolFactsOf,
  turnedSides,
} from '@velin/sdk/internal'

type Pipe = Item<'pipe'>

/** What tells whether a pipe flows. It has one of the two at most. */
interface Flow {
  variable?: string
  flowWhen?: string
}

const movers = ['pump', 'dosingPump', 'submersiblePump', 'compressor', 'fan', 'blower']

/** A flow is followed back through no more fittings than this. */
const mostFittings = 8

const isPipe = (item: Item): item is Pipe => item.kind === 'pipe'

const isNamed = (item: Item | undefined, names: readonly string[]): item is Item<'symbol'> =>
  item?.kind === 'symbol' && names.includes(item.element.symbol ?? '')

function stateOf({ element: { variable, runningWhen } }: Item<'symbol'>): Flow | undefined {
  if (runningWhen) return { flowWhen: runningWhen }
  return variable ? { variable } : undefined
}

/** A flow as one side of `&&`. A pattern's `{device}` needs no quotes. */
function conditionOf({ variable = '', flowWhen }: Flow): string {
  if (flowWhen) return /[|?]/.test(flowWhen) ? `(${flowWhen})` : flowWhen
  const filled = variable.replace('{device}', 'A')
  return operandOf(filled) === filled ? variable : operandOf(variable)
}

/** Gives the function that tells what a pipe's flow can be taken to be, from what it is attached to. */
function flowsIn(items: readonly Item[]): (pipe: Pipe) => Flow {
  const byId = new Map<string | undefined, Item>(items.map((item) => [item.id, item]))
  // Where two pipes arrive, it is not known by which it flows.
  const arriving = new Map<string | undefined, Pipe | undefined>()
  for (const pipe of items.filter(isPipe)) {
    const id = pipe.element.to?.element
    arriving.set(id, arriving.has(id) ? undefined : pipe)
  }

  function flowOf({ element: { from, to } }: Pipe, passed = 0): Flow | undefined {
    const [start, end] = [byId.get(from?.element), byId.get(to?.element)]
    for (const names of [['flowMeter'], movers]) {
      const source = [start, end].find((item) => isNamed(item, names))
      const flow = source && stateOf(source)
      if (flow) return flow
    }
    // Behind a valve it flows as before it, while that is open. Which way a three-way valve
    // sends it cannot be known.
    const isFitting = start?.kind === 'symbol' && symbolFactsOf(start)?.family === 'valves'
    if (!isFitting || isNamed(start, ['threeWayValve']) || passed >= mostFittings) return undefined
    const before = arriving.get(from?.element)
    const upstream = before && flowOf(before, passed + 1)
    const open = stateOf(start)
    if (!upstream || !open) return upstream
    return { flowWhen: `${conditionOf(upstream)} && ${conditionOf(open)}` }
  }
  return (pipe) => flowOf(pipe) ?? {}
}

/**
 * Edited items in which each pipe that went by its pump still does. Otherwise the pipes of a
 * copied pump would go on showing the first one's flow. A flow that was set by hand stays.
 */
export function withFlowsFollowing(before: readonly Item[], items: readonly Item[]): Item[] {
  const [oldFlowOf, flowOf] = [flowsIn(before), flowsIn(items)]
  const oldPipes = new Map(before.filter(isPipe).map((pipe) => [pipe.id, pipe]))
  const isSame = (a: Flow, b: Flow) => a.variable === b.variable && a.flowWhen === b.flowWhen
  return items.map((item) => {
    if (!isPipe(item)) return item
    const old = oldPipes.get(item.id)
    const wasSet = old && !isSame(old.element, item.element)
    if (wasSet || !isSame(item.element, old ? oldFlowOf(old) : {})) return item
    return patchItem(item, { variable: undefined, flowWhen: undefined, ...flowOf(item) })
  })
}

/** The same after a patch, which keeps the order. Most, like a drag, bind no symbol anew. */
export function withPumpsFollowed(
  before: readonly Item[],
  items: readonly Item[],
): readonly Item[] {
  const isRebound = items.some((item, index) => {
    const old = before[index]
    if (item === old || item.kind !== 'symbol') return false
    return ['variable', 'runningWhen'].some((key) => item.element[key] !== old?.element[key])
  })
  return isRebound ? withFlowsFollowing(before, items) : items
}

/** Whether a pipe leads out of a pump's inlet or into its outlet, and so was drawn backwards. */
export function runsBackwards(pipe: Pipe, items: readonly Item[]): boolean {
  function isAt(name: EndName, nozzle: 'inlet' | 'outlet'): boolean {
    const pump = items.find(({ id }) => id === pipe.element[name]?.element)
    if (!isNamed(pump, movers)) return false
    const [left, top, right] = turnedSides(pump)
    const isSunk = isNamed(pump, ['submersiblePump'])
    const nozzles = isSunk ? { inlet: undefined, outlet: top } : { inlet: left, outlet: right }
    return freedEnd(pipe, name).side === nozzles[nozzle]
  }
  const isRight = isAt('from', 'outlet') || isAt('to', 'inlet')
  return !isRight && (isAt('from', 'inlet') || isAt('to', 'outlet'))
}

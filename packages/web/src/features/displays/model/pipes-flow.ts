import {
  type EndName,
  endNames,
  freedEnd,
  fullOperandOf,
  type Item,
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

/** A flow is followed back through no more valves and tees than this. */
const mostFittings = 8

/** A longer expression is past reading, and is left for the author to write. */
const longestCondition = 500

const isPipe = (item: Item): item is Pipe => item.kind === 'pipe'

const isNamed = (item: Item | undefined, names: readonly string[]): item is Item<'symbol'> =>
  item?.kind === 'symbol' && names.includes(item.element.symbol ?? '')

/** Whether its drawing tells an inlet from an outlet. */
export const isOneWay = (item: Item): boolean =>
  isNamed(item, [...movers, 'checkValve', 'flowMeter'])

function stateOf({ element: { variable, runningWhen } }: Item<'symbol'>): Flow | undefined {
  if (runningWhen) return { flowWhen: runningWhen }
  return variable ? { variable } : undefined
}

const isSame = (a: Flow, b: Flow): boolean => a.variable === b.variable && a.flowWhen === b.flowWhen

const withFlow = (pipe: Pipe, { variable, flowWhen }: Flow): Item =>
  patchItem(pipe, { variable, flowWhen })

const conditionOf = ({ variable = '', flowWhen }: Flow): string =>
  flowWhen ?? fullOperandOf(variable)

/** Flows joined by an operator. What may bind less tightly than that gets brackets. */
function joined(operator: '&&' | '||', flows: readonly Flow[]): Flow | undefined {
  const looser = operator === '&&' ? /[|?]/ : /\?/
  const terms = [...new Set(flows.map(conditionOf))]
  if (terms.length < 2) return flows[0]
  const operands = terms.map((term) => (looser.test(term) ? `(${term})` : term))
  const flowWhen = operands.join(` ${operator} `)
  return flowWhen.length > longestCondition ? undefined : { flowWhen }
}

/** Gives the function that tells what a pipe's flow can be taken to be, from what it is attached to. */
function flowsIn(items: readonly Item[]): (pipe: Pipe) => Flow {
  const byId = new Map<string | undefined, Item>(items.map((item) => [item.id, item]))
  const attached = new Map<string | undefined, Pipe[]>()
  for (const pipe of items.filter(isPipe)) {
    for (const id of endNames.flatMap((name) => pipe.element[name]?.element ?? [])) {
      if (!attached.get(id)?.push(pipe)) attached.set(id, [pipe])
    }
  }

  function stateAtEnds(
    { element }: Pipe,
    names: readonly string[],
    at: readonly EndName[] = endNames,
  ): Flow | undefined {
    const ends = at.map((name) => byId.get(element[name]?.element))
    return ends.map((item) => (isNamed(item, names) ? stateOf(item) : undefined)).find(Boolean)
  }

  /** A meter that two pipes lead into does not tell which of them flows. */
  function metered(pipe: Pipe): Flow | undefined {
    const isAlone = (name: EndName): boolean => {
      const id = pipe.element[name]?.element
      return !attached.get(id)?.some((one) => one !== pipe && one.element[name]?.element === id)
    }
    return stateAtEnds(pipe, ['flowMeter'], endNames.filter(isAlone))
  }

  /** Behind a valve it flows as before it, while that is open. */
  function flowBehindValve({ element }: Pipe, passed: number): Flow | undefined {
    const valve = byId.get(element.from?.element)
    if (valve?.kind !== 'symbol' || symbolFactsOf(valve)?.family !== 'valves') return undefined
    // Which way these two send it cannot be known.
    if (['threeWayValve', 'reliefValve'].includes(valve.element.symbol ?? '')) return undefined
    const arriving = attached.get(valve.id)?.filter((one) => one.element.to?.element === valve.id)
    const upstream = anyOf(arriving ?? [], passed)
    const open = stateOf(valve)
    return upstream && open ? joined('&&', [upstream, open]) : upstream
  }

  function anyOf(pipes: readonly Pipe[], passed: number, own?: Flow): Flow | undefined {
    const flows = [own, ...pipes.map((pipe) => flowOf(pipe, passed + 1))]
    return joined(
      '||',
      flows.filter((flow) => flow !== undefined),
    )
  }

  const known = new Map<string, Flow | undefined>()
  function flowOf(pipe: Pipe, passed: number): Flow | undefined {
    const key = `${passed} ${pipe.id}`
    if (passed > mostFittings || known.has(key)) return known.get(key)
    // A main that two pumps share must not look empty while the second one runs.
    const flow =
      metered(pipe) ??
      anyOf(
        attached.get(pipe.id) ?? [],
        passed,
        stateAtEnds(pipe, movers) ?? flowBehindValve(pipe, passed),
      )
    known.set(key, flow)
    return flow
  }
  return (pipe) => flowOf(pipe, 0) ?? {}
}

/**
 * Edited items in which each pipe that went by its pump still does. Otherwise the pipes of a
 * copied pump would go on showing the first one's flow. A flow that was set by hand stays.
 */
export function withFlowsFollowing(before: readonly Item[], items: readonly Item[]): Item[] {
  const [oldFlowOf, flowOf] = [flowsIn(before), flowsIn(items)]
  const oldPipes = new Map(before.filter(isPipe).map((pipe) => [pipe.id, pipe]))
  return items.map((item) => {
    if (!isPipe(item)) return item
    const old = oldPipes.get(item.id)
    const wasSet = old && !isSame(old.element, item.element)
    if (wasSet || !isSame(item.element, old ? oldFlowOf(old) : {})) return item
    return withFlow(item, flowOf(item))
  })
}

/**
 * The same for two edits in one: a pipe that one drew to a pump which the other has bound anew
 * goes by the pump as it is now. A flow that either side holds by hand stays.
 */
export function withFlowsMerged(
  sides: readonly (readonly Item[])[],
  items: readonly Item[],
): Item[] {
  const byHand = new Set<string>()
  for (const side of sides) {
    const flowOf = flowsIn(side)
    for (const pipe of side.filter(isPipe))
      if (!isSame(pipe.element, flowOf(pipe))) byHand.add(pipe.id)
  }
  const flowOf = flowsIn(items)
  return items.map((item) =>
    isPipe(item) && !byHand.has(item.id) ? withFlow(item, flowOf(item)) : item,
  )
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

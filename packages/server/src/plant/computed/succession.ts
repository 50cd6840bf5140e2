import { notAvailableTest } from '@velin/sdk/internal'
import { sentKey } from '../values/variable-list.ts'
import { type Cell, Formula, states } from './cells.ts'
import type { Graph } from './graph.ts'
import { cellsBehind } from './lack.ts'
import type { Wired } from './wiring.ts'

/** Whether the raw value that a cell had is now declared to mean "no value". */
function isDisowned({ state, type, variable }: Cell, before: Cell): boolean {
  if (state !== states.bad || before.state !== states.good) return false
  return notAvailableTest({ type, notAvailable: variable?.notAvailable })?.(before.raw) ?? false
}

/** Where names were traded, the cell that had this one's name was another variable. */
function formerCell(cell: Cell, namesake: Cell | undefined): Cell | undefined {
  const [code, formerCode] = [cell, namesake].map((one) => one?.variable?.codes?.event)
  const isOther = code !== undefined && formerCode !== undefined && code !== formerCode
  return isOther || cell.sender !== namesake?.sender ? undefined : namesake
}

/**
 * Hands on what a graph's formulas knew to those of the next. A value that changes because it is
 * worked out in another way is no event. It gives the old formulas whose value is now known to have
 * been made of one that is not available.
 */
export function succeed(old: Graph, graph: Graph): Formula[] {
  const formerOf = new Map(
    [...graph.cells].map(([key, cell]) => [cell, formerCell(cell, old.cells.get(key))]),
  )
  const redefined = new Set<Cell>()
  const disowned = new Set<Cell>()
  const withdrawn: Formula[] = []
  for (const [cell, before] of formerOf) {
    if (!before || !cell.isDefinedAs(before)) redefined.add(cell)
    if (before && isDisowned(cell, before)) disowned.add(cell)
  }
  for (const formula of graph.formulas) {
    if (formula.inputs.some((input) => redefined.has(input))) redefined.add(formula)
    if (formula.inputs.some((input) => disowned.has(input))) disowned.add(formula)
    const before = formerOf.get(formula)
    if (!(before instanceof Formula)) continue
    formula.valuelessSince = before.valuelessSince
    if (!redefined.has(formula)) formula.lastGood = before.lastGood
    if (disowned.has(formula) && before.state === states.good) withdrawn.push(before)
  }
  return withdrawn
}

/** In the first graph of a run, what was heard since its start is compared with what was stored. */
export function resume({ formulasOf }: Wired, startedAt: number): void {
  for (const [device, formulas] of formulasOf) {
    const stored = device.computed.goodValues()
    for (const formula of formulas) {
      if (formula.age && formula.age.lastArrival > startedAt)
        formula.lastGood = stored.get(sentKey(formula.variable))
    }
  }
}

/**
 * In the first graph of a run, a `suppressWhen` goes on by the values from before its start, unless
 * they were stale by then. For an alarm that was off, the last value of all tells when that was.
 */
export function excuseDowntime({ graph, suppressorsOf }: Wired, startedAt: number): void {
  let lastHeard = 0
  for (const { age } of graph.cells.values()) {
    if (age && age.lastArrival < startedAt) lastHeard = Math.max(lastHeard, age.lastArrival)
  }
  for (const [{ suppressions }, suppressors] of suppressorsOf) {
    for (const suppressor of suppressors) {
      const wasInForce =
        suppressions.wasSuppressed(suppressor.code) ?? wasFresh(suppressor, lastHeard)
      if (wasInForce) suppressor.excusedAt = startedAt
    }
  }
}

function wasFresh(suppressor: Formula, time: number): boolean {
  const inputs = cellsBehind(suppressor, () => true)
  return suppressor.isGood(time) && !inputs.some(({ sender }) => sender?.alarms.isSilent)
}

import { sameJson } from '../../../domain/records/field-changes.ts'
import { differingKeys } from '../../../elements/difference.ts'
import { isMadeId } from '../../../elements/ids.ts'
import { pairItems, type Stacked, withoutId } from '../../../elements/pairing.ts'
import { withKeys } from './keys.ts'

type Stack = readonly Stacked[]

/** The base, moved on by as much of an unanswered save as has turned out to be stored. */
export function withLanded(base: Stack, sent: Stack, stored: Stack): Stack {
  const counterparts = (stack: Stack): Map<Stacked, Stacked> =>
    new Map([...pairItems(base, stack)].map(([now, was]) => [was, now]))
  const [asSent, asStored] = [counterparts(sent), counterparts(stored)]
  const known = new Set(base.map(({ id }) => id))
  const storedIds = new Set(stored.map(({ id }) => id))
  // A save is whole, and nobody else can have made up the id of what it added.
  const hasArrived = sent.some(({ id }) => isMadeId(id) && !known.has(id) && storedIds.has(id))
  if (hasArrived) return sent

  const orderOf = (stack: Stack, found: Map<Stacked, Stacked>): Stacked[] => {
    const origins = new Map([...found].map(([was, now]) => [now, was]))
    const shared = (was?: Stacked) => (was && asSent.has(was) && asStored.has(was) ? [was] : [])
    return stack.flatMap((now) => shared(origins.get(now)))
  }
  const [sentOrder, storedOrder] = [orderOf(sent, asSent), orderOf(stored, asStored)]
  const turns = sentOrder.every((was, rank) => was === storedOrder[rank]) ? sentOrder.reverse() : []
  return base.flatMap((inTurn) => {
    const isShared = asSent.has(inTurn) && asStored.has(inTurn)
    const was = (isShared && turns.pop()) || inTurn
    const [mine, theirs] = [asSent.get(was)?.element, asStored.get(was)?.element]
    if (!mine || !theirs) return mine || theirs ? [was] : []
    const keys = differingKeys(was.element, mine).filter((key) => sameJson(mine[key], theirs[key]))
    if (keys.length === 0) return [was]
    const values = Object.entries(withoutId(mine)).filter(([key]) => keys.includes(key))
    return [{ ...was, element: withKeys(was.element, keys, Object.fromEntries(values)) }]
  })
}

import { type Item, isSymbolName } from '@velin/sdk/internal'
import { type Condition, verdictIn } from '../../renderer/condition.ts'
import { appearanceOf, stateWordOf } from '../../renderer/symbols/appearance.ts'
import { useTexts } from '../../renderer/symbols/texts.ts'

/** What a symbol's drawing tells, in words. A state that is not known has none. */
export function useStateWords(
  item: Item,
  condition: Condition,
): { state?: string; fault?: string } {
  const t = useTexts()
  if (item.kind !== 'symbol') return {}
  const { element } = item
  const fault = verdictIn(condition, 'faultWhen') ? t.fault : undefined
  if (!isSymbolName(element.symbol)) return { fault }
  const running = verdictIn(condition, 'runningWhen')
  const evidence = { element, designing: false, live: condition.live, running }
  const word = stateWordOf(element.symbol, appearanceOf(element.symbol, evidence))
  return { fault, state: word && word !== 'unknown' ? t.state[word] : undefined }
}

import type { WatchedValue } from '@velin/sdk'
import { elementRules, type Item } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useLanguage } from '../../i18n/language.ts'
import { formatNumber } from '../../i18n/numbers.ts'
import { limitNames, scaleOf } from './scale.ts'
import { useGaugeTexts } from './texts.ts'

/** An element's scale and its variable's limits in words, also those that it has no room to print. */
export function ScaleFacts({ item, live }: { item: Item; live: WatchedValue }): ReactNode {
  const t = useGaugeTexts()
  const locale = useLanguage()
  const text = (value: number): string => formatNumber(value, locale)
  const scale = elementRules[item.kind].showsScale ? scaleOf(item.element, live) : undefined
  const limits = limitNames.flatMap((name) => {
    const limit = live.limits?.[name]
    return limit === undefined ? [] : `${t.limit[name]}\u00a0${text(limit)}`
  })
  const describe = scale?.isChosen ? t.chosenScale : t.scale
  return (
    <>
      {scale?.beyond && <b>{`${t.beyond[scale.beyond]}\n`}</b>}
      {scale && <div>{describe(text(scale.min), text(scale.max))}</div>}
      <div>{limits.join(' · ')}</div>
    </>
  )
}

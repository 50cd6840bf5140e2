import { useQuery } from '@tanstack/react-query'
import { type DisplayElement, isVelinError, messageOf, nameKey } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useLanguage } from '../../i18n/language.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import type { Plant } from '../../renderer/condition.ts'
import { useTexts as useRendererTexts } from '../../renderer/texts.ts'
import { captionOf, statesOf, valueText } from '../../renderer/value-text.ts'
import { Facts } from '../../ui/Facts.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { NumberField } from '../../ui/NumberField.tsx'
import { useTexts } from '../texts.ts'
import { useVisit } from '../visit.ts'
import { SendDialog } from './SendDialog.tsx'
import { sentValue } from './sent-value.ts'

interface CommandDialogProps {
  element: DisplayElement
  plant: Plant
  isCutOff: boolean
  isWithdrawn: boolean
  onClose(): void
}

/** Confirms a display's command, and for one with a range asks for the value. */
export function CommandDialog({ element, plant, ...dialog }: CommandDialogProps): ReactNode {
  const t = useTexts()
  const { doubt } = useRendererTexts()
  const locale = useLanguage()
  const translate = useTranslate()
  const { api, home } = useVisit()
  const [typed, setTyped] = useState<number | null>(null)
  const { variable = '', min, max } = element
  const target = useQuery({
    queryKey: [home, 'command-target', variable],
    queryFn: ({ signal }) => api.commandTarget({ variable }, { signal }),
    gcTime: 0,
  })
  const live = plant.values?.get(nameKey(variable))
  const fixed = element.value ?? undefined
  const asks = fixed === undefined && typeof min === 'number' && typeof max === 'number'
  const value = asks && typed !== null && typed >= min && typed <= max ? typed : fixed
  const sent = target.data && value !== undefined ? sentValue(value, target.data) : undefined
  const { held, isNearest } = typeof sent === 'object' && 'held' in sent ? sent : {}
  const nearest = isNearest || undefined
  const leavesRange = asks && nearest && (Number(held) < min || Number(held) > max)

  /** Every digit is shown here, whatever the element rounds to. */
  function shown(it: number | string | null): string {
    const isState = statesOf(element).some(([state]) => state === String(it))
    const exact =
      typeof it === 'number' && !isState
        ? it.toLocaleString(locale, { maximumSignificantDigits: 17 })
        : it
    return valueText(element, { value: exact, unit: live?.unit ?? '' }, locale)
  }

  function problemOf(): string | undefined {
    if (value === undefined) return typed === null ? undefined : t.outOfRange
    if (leavesRange) return t.outOfRange
    if (sent === 'doesNotFit') return t.doesNotFit
    if (sent === 'notAvailable') return t.meansNoValue
    return sent && 'step' in sent ? t.offStep(shown(sent.step)) : undefined
  }
  const problem = problemOf()

  return (
    <SendDialog
      {...dialog}
      title={captionOf(element) || variable}
      send={
        value === undefined || held === undefined || leavesRange
          ? undefined
          : (stamp, request) => api.command({ variable, value, stamp, nearest }, request)
      }
    >
      {asks && (
        <NumberField
          label={t.newValue}
          description={t.between(shown(min), shown(max))}
          data-autofocus
          size="md"
          inputMode={min < 0 ? 'text' : 'decimal'}
          value={typed}
          fallback={null}
          error={problem}
          onChange={setTyped}
        />
      )}
      <Facts
        facts={[
          [t.variable, variable],
          [t.presentValue, shown(live?.value ?? null)],
          [t.sentAs, shown(held ?? null)],
        ]}
      />
      {nearest && <Notice tone="info">{t.nearestStep}</Notice>}
      {!asks && problem && <Notice tone="warning">{problem}</Notice>}
      {!asks && fixed === undefined && <Notice tone="warning">{t.offersNothing}</Notice>}
      {isVelinError(target.error, 'not-found', 'invalid') && (
        <Notice tone="error">{translate(messageOf(target.error))}</Notice>
      )}
      {live && live.quality !== 'good' && <Notice tone="warning">{doubt[live.quality]}</Notice>}
    </SendDialog>
  )
}

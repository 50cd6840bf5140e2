import { SimpleGrid, Text } from '@mantine/core'
import { nameKey, splitVariableName } from '@velin/sdk'
import { shownRangeOf, sparklineMinutes } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useLanguage } from '../../../i18n/language.ts'
import { formatNumber } from '../../../i18n/numbers.ts'
import { defineTexts } from '../../../i18n/texts.ts'
import { useVariablesOf } from '../queries.ts'
import { RangeFields, VariableField } from './BindingFields.tsx'
import type { BindingProps, SharedProperty } from './element-tool.ts'
import { NumberField, TextField } from './fields.tsx'

const useTexts = defineTexts({
  en: {
    property: { decimals: 'Decimals', unit: 'Unit', minutes: 'Minutes' },
    ownRange: (min: string, max: string) => `Left empty, it is the variable’s ${min} to ${max}.`,
    noRange:
      'The variable has no range. Set one here, or the scale follows its limits or its value.',
    noTrend: 'The variable has no trend switched on, so no new samples are drawn.',
    isText: 'The variable is a text, which has no place on a scale.',
  },
  cs: {
    property: { decimals: 'Des. místa', unit: 'Jednotka', minutes: 'Minuty' },
    ownRange: (min, max) => `Bez vyplnění platí rozsah proměnné, ${min} až ${max}.`,
    noRange:
      'Proměnná nemá rozsah. Zadejte ho zde, jinak se stupnice řídí jejími mezemi či hodnotou.',
    noTrend: 'Proměnná nemá zapnutý trend, nové vzorky se proto nekreslí.',
    isText: 'Proměnná je text, a ten na stupnici nemá místo.',
  },
})

/** The shared properties that a gauge follows. */
export const gaugeProperties: readonly SharedProperty[] = [
  'text',
  'box',
  'font',
  'border',
  'frontColor',
  'backColor',
]

/** The fields of a dial and of a bar, and with `hasTrend` those of a sparkline. */
export function GaugeFields(props: BindingProps & { hasTrend?: boolean }): ReactNode {
  const { hasTrend, properties } = props
  const t = useTexts()
  const locale = useLanguage()
  const { text, number } = properties.inputs(t.property)
  const name = properties.common('variable')
  const rows = useVariablesOf(name ? [splitVariableName(name).module] : [])
  const row = [...rows.values()].flat().find((one) => nameKey(one.variable) === nameKey(name ?? ''))

  function advice(): string | undefined {
    if (!row) return undefined
    if (row.type.startsWith('STRING')) return t.isText
    if (hasTrend) return row.trend ? undefined : t.noTrend
    const { min, max } = shownRangeOf(row)
    if (min !== undefined && max !== undefined) {
      return t.ownRange(formatNumber(min, locale), formatNumber(max, locale))
    }
    const ends = [min ?? properties.common('min'), max ?? properties.common('max')]
    return ends.includes(undefined) ? t.noRange : undefined
  }

  const said = advice()
  return (
    <>
      <VariableField {...props} />
      <SimpleGrid cols={hasTrend ? 3 : 2} spacing={6}>
        <NumberField {...number('decimals')} min={0} max={20} />
        <TextField placeholder={row?.phUnit} {...text('unit')} />
        {hasTrend && (
          <NumberField
            placeholder={String(sparklineMinutes.usual)}
            {...number('minutes')}
            min={sparklineMinutes.least}
            max={sparklineMinutes.most}
          />
        )}
      </SimpleGrid>
      <RangeFields {...props} />
      {said && (
        <Text size="xs" c="dimmed">
          {said}
        </Text>
      )}
    </>
  )
}

import { NativeSelect, SimpleGrid } from '@mantine/core'
import { IconTypography } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { defineTexts } from '../../../../i18n/texts.ts'
import { statesOf } from '../../../../renderer/value-text.ts'
import { RangeFields, VariableField } from '../BindingFields.tsx'
import type { BindingProps, ElementTool } from '../element-tool.ts'
import { NumberField, TextField } from '../fields.tsx'

const useTexts = defineTexts({
  en: {
    property: { decimals: 'Decimals', unit: 'Unit', bar: 'Bar', states: 'Words for values' },
    bars: { none: 'None', horizontal: 'Across', vertical: 'Upright' },
    statesExample: '0 = Stopped, one a line',
  },
  cs: {
    property: {
      decimals: 'Des. místa',
      unit: 'Jednotka',
      bar: 'Sloupec',
      states: 'Slova místo hodnot',
    },
    bars: { none: 'Žádný', horizontal: 'Ležatý', vertical: 'Svislý' },
    statesExample: '0 = Stojí, každé na řádek',
  },
})

/** Reads lines such as `0 = Stopped`. */
function statesIn(text = ''): Record<string, string> | undefined {
  const pairs = [...text.matchAll(/^\s*([^=\n]*[^=\s])\s*=[ \t]*(.*)$/gm)]
  if (pairs.length === 0) return undefined
  return Object.fromEntries(pairs.map(([, value, word]) => [value, word?.trim()]))
}

function Fields(props: BindingProps): ReactNode {
  const t = useTexts()
  const { common, set, inputs } = props.properties
  const { text, number } = inputs(t.property)
  const states = statesOf({ states: common('states') }).map((pair) => pair.join(' = '))
  const bar = text('bar')
  return (
    <>
      <VariableField {...props} />
      {common('variable') && (
        <>
          <SimpleGrid cols={3} spacing={6}>
            <NumberField {...number('decimals')} min={0} max={20} />
            <TextField {...text('unit')} />
            <NativeSelect
              size="xs"
              label={bar.label}
              data={Object.entries(t.bars).map(([value, label]) => ({ value, label }))}
              value={bar.value ?? 'none'}
              onChange={({ target: { value } }) =>
                bar.onChange(value === 'none' ? undefined : value)
              }
            />
          </SimpleGrid>
          {bar.value && <RangeFields {...props} />}
          <TextField
            lines
            label={t.property.states}
            placeholder={t.statesExample}
            value={states.join('\n')}
            onChange={(typed) => set({ states: statesIn(typed) })}
          />
        </>
      )}
    </>
  )
}

export const textBox: ElementTool = {
  icon: IconTypography,
  key: 'T',
  labels: {
    en: { name: 'Text box', add: 'Add a text box' },
    cs: { name: 'Textové pole', add: 'Přidat textové pole' },
  },
  fresh: () => ({ text: 'Text' }),
  Fields,
}

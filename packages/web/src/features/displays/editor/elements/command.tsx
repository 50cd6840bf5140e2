import { NativeSelect, Text } from '@mantine/core'
import { IconHandClick } from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { useLanguage } from '../../../../i18n/language.ts'
import { defineTexts } from '../../../../i18n/texts.ts'
import { useNumberTexts } from '../../../../ui/NumberField.tsx'
import { readNumber, writeNumber } from '../../../../ui/typed-number.ts'
import { RangeFields, VariableField } from '../BindingFields.tsx'
import type { BindingProps, ElementTool } from '../element-tool.ts'
import { TextField } from '../fields.tsx'

const useTexts = defineTexts({
  en: {
    property: { value: 'Value' },
    writes: 'Writes',
    writeModes: { value: 'One fixed value', range: 'A value that the user enters' },
    writesNothing: 'Without a value, or a minimum and a maximum, the command writes nothing.',
  },
  cs: {
    property: { value: 'Hodnota' },
    writes: 'Zapisuje',
    writeModes: { value: 'Jednu pevnou hodnotu', range: 'Hodnotu, kterou zadá uživatel' },
    writesNothing: 'Bez hodnoty, nebo minima a maxima, povel nic nezapíše.',
  },
})

/** A numeral is written as a number, and anything else as text. */
function WrittenValue({ properties: { common, set } }: BindingProps): ReactNode {
  const t = useTexts()
  const language = useLanguage()
  const { ambiguous } = useNumberTexts()
  const [doubt, setDoubt] = useState<string>()
  const value = common('value')
  const written = (number: number): string => writeNumber(number, language)

  function change(text: string | undefined): void {
    const read = readNumber(text ?? '', language)
    const isAmbiguous = Array.isArray(read)
    setDoubt(isAmbiguous ? ambiguous(written(read[0]), written(read[1])) : undefined)
    // A 64-bit integer would lose digits as a number.
    const isExact = typeof read === 'number' && Math.abs(read) <= Number.MAX_SAFE_INTEGER
    set({ value: isAmbiguous ? undefined : isExact ? read : text })
  }

  return (
    <TextField
      label={t.property.value}
      value={typeof value === 'number' ? written(value) : value?.toString()}
      error={value === undefined ? doubt : undefined}
      data-unclear={value === undefined ? doubt : undefined}
      onChange={change}
    />
  )
}

function Fields(props: BindingProps): ReactNode {
  const t = useTexts()
  const { common, set } = props.properties
  const value = common('value')
  const asks = value === undefined && (common('min') ?? common('max')) !== undefined
  const isRangeOpen = common('min') === undefined || common('max') === undefined
  return (
    <>
      <VariableField {...props} />
      <NativeSelect
        size="xs"
        label={t.writes}
        data={Object.entries(t.writeModes).map(([mode, label]) => ({ value: mode, label }))}
        value={asks ? 'range' : 'value'}
        onChange={({ target }) =>
          set(
            target.value === 'range'
              ? { value: undefined, min: 0, max: 100 }
              : { value: 1, min: undefined, max: undefined },
          )
        }
      />
      {asks ? <RangeFields {...props} /> : <WrittenValue {...props} />}
      {value === undefined && isRangeOpen && (
        <Text size="xs" c="var(--mantine-color-error)">
          {t.writesNothing}
        </Text>
      )}
    </>
  )
}

export const command: ElementTool = {
  icon: IconHandClick,
  key: 'C',
  labels: {
    en: { name: 'Command', add: 'Add a command' },
    cs: { name: 'Povel', add: 'Přidat povel' },
  },
  fresh: (name) => ({ text: name, value: 1 }),
  Fields,
}

import { Group, NativeSelect, Select, SimpleGrid, Text } from '@mantine/core'
import { type ElementKind, nameKey } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useProjectQuery } from '../../../app/api.ts'
import { presetsRead } from '../../../app/reads.ts'
import { useLanguage } from '../../../i18n/language.ts'
import { defaultGraphMinutes } from '../../../renderer/Graph.tsx'
import { statesOf } from '../../../renderer/value-text.ts'
import { useNumberTexts } from '../../../ui/NumberField.tsx'
import { RemovablePill } from '../../../ui/RemovablePill.tsx'
import { readNumber, writeNumber } from '../../../ui/typed-number.ts'
import { NumberField, TextField } from './fields.tsx'
import type { Properties } from './properties.ts'
import { useTexts } from './texts.ts'
import { VariablePicker } from './VariablePicker.tsx'

export interface BindingProps {
  kind: ElementKind
  properties: Properties
  /** The devices that the display is bound to already. */
  devices: string[]
  missing: ReadonlySet<string>
}

function VariableField({ properties, devices, missing }: BindingProps): ReactNode {
  const t = useTexts()
  const binding = properties.text('variable')
  const isMissing = missing.has(nameKey(binding.value ?? ''))
  return <VariablePicker {...binding} devices={devices} error={isMissing && t.noSuchVariable} />
}

function Range({ properties: { number, common } }: BindingProps): ReactNode {
  const t = useTexts()
  const isReversed = (common('min') ?? -Infinity) > (common('max') ?? Infinity)
  return (
    <SimpleGrid cols={2} spacing={6}>
      <NumberField {...number('min')} />
      <NumberField {...number('max')} error={isReversed ? t.reversedRange : undefined} />
    </SimpleGrid>
  )
}

/** Reads lines such as `0 = Stopped`. */
function statesIn(text = ''): Record<string, string> | undefined {
  const pairs = [...text.matchAll(/^\s*([^=\n]*[^=\s])\s*=[ \t]*(.*)$/gm)]
  if (pairs.length === 0) return undefined
  return Object.fromEntries(pairs.map(([, value, word]) => [value, word?.trim()]))
}

function TextBoxFields(props: BindingProps): ReactNode {
  const t = useTexts()
  const { common, set, text, number } = props.properties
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
          {bar.value && <Range {...props} />}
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

function CommandFields(props: BindingProps): ReactNode {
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
      {asks ? <Range {...props} /> : <WrittenValue {...props} />}
      {value === undefined && isRangeOpen && (
        <Text size="xs" c="var(--mantine-color-error)">
          {t.writesNothing}
        </Text>
      )}
    </>
  )
}

function GraphFields({ properties, devices, missing }: BindingProps): ReactNode {
  const t = useTexts()
  const { common, set, number } = properties
  const presets = useProjectQuery(...presetsRead).data
  const preset = common('preset') ?? ''
  const known = presets?.find(
    ({ id, name }) => id === preset || nameKey(name) === nameKey(String(preset)),
  )
  const variables = common('variables') ?? []
  const setVariables = (names: string[]): void =>
    set({ preset: undefined, variables: names.length > 0 ? [...new Set(names)] : undefined })
  return (
    <>
      <Select
        size="xs"
        label={t.property.preset}
        data={presets?.map(({ name }) => name)}
        searchable
        value={known?.name ?? null}
        error={presets && preset !== '' && !known && t.noSuchPreset(String(preset))}
        onChange={(name) => set({ preset: name ?? undefined, variables: undefined })}
      />
      <VariablePicker
        trendsOnly
        label={t.addTrend}
        value={undefined}
        devices={devices}
        onChange={(name) => name && setVariables([...variables, name])}
      />
      <Group gap={4}>
        {[...new Set(variables)].map((name) => (
          <RemovablePill
            key={name}
            name={name}
            onRemove={() => setVariables(variables.filter((other) => other !== name))}
            td={missing.has(nameKey(name)) ? 'line-through' : undefined}
            title={missing.has(nameKey(name)) ? t.noSuchVariable : name}
          />
        ))}
      </Group>
      <NumberField placeholder={String(defaultGraphMinutes)} {...number('minutes')} min={1} />
    </>
  )
}

const fieldsOf = { textBox: TextBoxFields, command: CommandFields, graph: GraphFields }

/** What ties an element to the plant, which differs by its kind. */
export function BindingFields(props: BindingProps): ReactNode {
  const Fields = fieldsOf[props.kind]
  return <Fields {...props} />
}

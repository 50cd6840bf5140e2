import { ColorInput, Textarea, TextInput, type TextInputProps } from '@mantine/core'
import { parseColour } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { NumberField as PlainNumberField } from '../../../ui/NumberField.tsx'
import { useTexts } from './texts.ts'

/** A field of the panel. It sets its value while one types, and `undefined` when it is emptied. */
interface FieldProps<Value> {
  label: string
  value: Value | undefined
  placeholder?: string
  description?: string
  error?: string
  disabled?: boolean
  onChange(value: Value | undefined): void
}

const look = {
  size: 'xs',
  inputWrapperOrder: ['label', 'input', 'description', 'error'],
} satisfies TextInputProps

/** Keeps a half-typed text, such as `#f`, for as long as the field has the focus. */
function useTyped<Text>(): [Text | undefined, (text: Text) => void, { onBlur(): void }] {
  const [typed, setTyped] = useState<Text>()
  return [typed, setTyped, { onBlur: () => setTyped(undefined) }]
}

export function NumberField(props: FieldProps<number> & { min?: number; max?: number }): ReactNode {
  const { onChange, min = -Infinity, max = Infinity, ...rest } = props
  return (
    <PlainNumberField
      {...look}
      {...rest}
      step={1}
      onChange={(next) => onChange(next === null ? undefined : Math.min(max, Math.max(min, next)))}
    />
  )
}

export function TextField(props: FieldProps<string> & { lines?: boolean }): ReactNode {
  const { value, onChange, lines, ...rest } = props
  const [typed, setTyped, blur] = useTyped<string>()
  const shared = {
    ...look,
    ...rest,
    ...blur,
    value: typed ?? value ?? '',
    onChange({ currentTarget }: { currentTarget: { value: string } }) {
      setTyped(currentTarget.value)
      onChange(currentTarget.value || undefined)
    },
  }
  return lines ? <Textarea autosize maxRows={6} {...shared} /> : <TextInput {...shared} />
}

/** Greys and blues come first: strong colours are for what is abnormal. */
// biome-ignore format: a row of the picker on each line
const swatches = [
  '#ffffff', '#f8f9fa', '#d8dce0', '#b4bbc2', '#77818b', '#4d5761', '#1f262e',
  '#dbe7f3', '#6b88a8', '#0f2f5a', '#2e7d4f', '#f2c230', '#e8791a', '#c81e1e',
]

export function ColourField({ value, onChange, ...rest }: FieldProps<unknown>): ReactNode {
  const t = useTexts()
  const [typed, setTyped, blur] = useTyped<string>()
  return (
    <ColorInput
      {...look}
      {...rest}
      {...blur}
      swatches={swatches}
      withEyeDropper={false}
      fixOnBlur={false}
      popoverProps={{ position: 'bottom-end' }}
      value={typed ?? parseColour(value) ?? ''}
      error={typed && !parseColour(typed) ? t.notAColour : undefined}
      onChange={(next) => {
        setTyped(next)
        if (!next || parseColour(next)) onChange(next || undefined)
      }}
    />
  )
}

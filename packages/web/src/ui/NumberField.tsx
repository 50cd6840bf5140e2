import { TextInput, type TextInputProps } from '@mantine/core'
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { useLanguage } from '../i18n/language.ts'
import { defineTexts } from '../i18n/texts.ts'
import { readNumber, writeNumber } from './typed-number.ts'

interface NumberFieldProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: number | null
  /** What the up and down arrow keys add and take away. Without it they do nothing. */
  step?: number
  /** The value while the text is no clear number. By default the one from before the typing. */
  fallback?: null
  onChange(value: number | null): void
}

export const useNumberTexts = defineTexts({
  en: {
    unreadable: 'This is not a number.',
    ambiguous: (one: string, other: string) =>
      `This can be read two ways. Type ${one} or ${other}.`,
  },
  cs: {
    unreadable: 'Toto není číslo.',
    ambiguous: (one, other) => `Toto lze číst dvojím způsobem. Napište ${one}, nebo ${other}.`,
  },
})

/** Keeps an input's form from being sent. The form's own rules see only numbers, and not the text. */
function holdForm(input: HTMLInputElement): () => void {
  const { form } = input
  function stop(event: Event): void {
    event.preventDefault()
    event.stopPropagation()
    input.focus()
  }
  form?.addEventListener('submit', stop)
  return () => form?.removeEventListener('submit', stop)
}

/** For a save that is no form's: it goes to a field whose text is no clear number, if there is one. */
export function focusUnclearNumber(): boolean {
  const field = document.querySelector<HTMLElement>('[data-unclear]')
  field?.focus()
  return field !== null
}

/**
 * A number input that is null when empty, as the SDK's rules expect. It drops no key and guesses
 * nothing: text that is no clear number stays as typed, with an error.
 */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { value = null, step, fallback, error, onChange, onBlur, onKeyDown, ...input } = props
  const t = useNumberTexts()
  const language = useLanguage()
  const field = useRef<HTMLInputElement>(null)
  // "1." and "-" are on their way to being numbers, and stay as typed until the field is left.
  const [typed, setTyped] = useState<{ text: string; before: number | null; isLeft?: true }>()
  if (typed?.isLeft && typed.before !== value) setTyped(undefined)

  const written = (number: number): string => writeNumber(number, language)
  const reading = typed ? readNumber(typed.text, language) : null
  const problem = Array.isArray(reading)
    ? t.ambiguous(written(reading[0]), written(reading[1]))
    : reading === 'unreadable' && t.unreadable
  useEffect(() => (problem && field.current ? holdForm(field.current) : undefined), [problem])

  function change(text: string): void {
    const before = fallback === undefined ? (typed ? typed.before : value) : fallback
    const read = readNumber(text, language)
    setTyped({ text, before })
    onChange(typeof read === 'number' || read === null ? read : before)
  }

  function stepByArrows(event: KeyboardEvent<HTMLInputElement>): void {
    onKeyDown?.(event)
    if (!step || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return
    event.preventDefault()
    setTyped(undefined)
    const stepped = (value ?? 0) + (event.key === 'ArrowUp' ? step : -step)
    // In binary, 1.1 - 1 is not 0.1.
    onChange(Number(stepped.toFixed(10)))
  }

  return (
    <TextInput
      autoComplete="off"
      {...input}
      ref={field}
      error={problem || error}
      data-unclear={problem || undefined}
      value={typed?.text ?? (value === null ? '' : written(value))}
      onChange={(event) => change(event.currentTarget.value)}
      onKeyDown={stepByArrows}
      onBlur={(event) => {
        setTyped(problem && typed ? { text: typed.text, before: value, isLeft: true } : undefined)
        onBlur?.(event)
      }}
    />
  )
}

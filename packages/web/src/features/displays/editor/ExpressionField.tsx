import { Combobox, Text, Textarea, useCombobox } from '@mantine/core'
import { fullOperandOf } from '@velin/sdk/internal'
import { type ReactNode, useContext, useLayoutEffect, useRef, useState } from 'react'
import { useTranslate } from '../../../i18n/sentences.ts'
import { EditedPattern } from '../../patterns/edited-pattern.ts'
import { problemOf, type Word, wordAt } from '../model/expression-text.ts'
import { useExpressionTexts } from './expression-texts.ts'
import { useCompletions } from './use-completions.ts'

interface ExpressionFieldProps {
  label: string
  value: string | undefined
  placeholder?: string
  description?: string
  error?: string
  /** The devices that the display is bound to, whose variables are offered first. */
  devices: string[]
  /** The `nameKey` of each of the display's variables that does not exist. */
  missing: ReadonlySet<string>
  onChange(value: string | undefined): void
}

/** An expression. It completes the name under the caret, and says where the text is wrong. */
export function ExpressionField(props: ExpressionFieldProps): ReactNode {
  const { value = '', error, devices, missing, onChange, ...shown } = props
  const t = useExpressionTexts()
  const translate = useTranslate()
  const isPattern = useContext(EditedPattern) !== undefined
  const input = useRef<HTMLTextAreaElement>(null)
  const caret = useRef<number>(undefined)
  const [word, setWord] = useState<Word>()
  const found = useCompletions(word?.typed, devices)
  const isOpen = word !== undefined && found.length > 0
  const combobox = useCombobox({ opened: isOpen, onDropdownClose: () => setWord(undefined) })

  useLayoutEffect(() => {
    if (caret.current !== undefined) input.current?.setSelectionRange(caret.current, caret.current)
    caret.current = undefined
  })

  function complete(variable: string): void {
    if (!word) return
    const head = value.slice(0, word.start) + fullOperandOf(variable)
    caret.current = head.length
    onChange(head + value.slice(word.end))
    setWord(undefined)
  }

  function problemText(): string | undefined {
    const problem = problemOf(value, { isPattern, missing })
    if (!problem) return undefined
    if ('fault' in problem) return translate(problem.fault)
    return t[problem.why](problem.name, problem.position)
  }

  return (
    <Combobox store={combobox} width={340} position="bottom-end" onOptionSubmit={complete}>
      <Combobox.Target withExpandedAttribute>
        <Textarea
          {...shown}
          ref={input}
          size="xs"
          role="combobox"
          autosize
          maxRows={6}
          spellCheck={false}
          autoCapitalize="off"
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
          value={value}
          // A name that is half typed is no mistake yet.
          error={error ?? (isOpen ? undefined : problemText())}
          onChange={({ currentTarget }) => {
            onChange(currentTarget.value || undefined)
            setWord(wordAt(currentTarget.value, currentTarget.selectionStart))
            combobox.resetSelectedOption()
          }}
          onClick={() => setWord(undefined)}
          onBlur={() => setWord(undefined)}
          onKeyDown={(event) => {
            if (['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(event.key)) setWord(undefined)
            if (event.key === 'Escape' && isOpen) event.stopPropagation()
            if (event.key !== 'Enter') return
            event.preventDefault()
            const [first] = found
            if (isOpen && first && combobox.getSelectedOptionIndex() < 0) complete(first.variable)
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options mah={240} style={{ overflowY: 'auto' }} aria-label={shown.label}>
          {found.map(({ variable, about }) => (
            <Combobox.Option key={variable} value={variable} py={4}>
              <Text size="xs" fw={600} truncate>
                {variable}
              </Text>
              <Text size="xs" truncate>
                {about}
              </Text>
            </Combobox.Option>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  )
}

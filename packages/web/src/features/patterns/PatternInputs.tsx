import { NativeSelect, TextInput } from '@mantine/core'
import { type FieldErrors, validatePreset } from '@velin/sdk'
import { patternKeyFaults } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useWords } from '../../i18n/words.ts'
import type { FormState } from '../../ui/form-state.ts'
import { useTemplates } from '../templates/reads.ts'
import { useTexts } from './texts.ts'

interface Named {
  name: string
  forEach: string
}

export function validatePattern(values: Named & { trends?: string[] }): FieldErrors {
  const faults = patternKeyFaults(values).map(({ path, message }) => [path[0], message])
  return { ...Object.fromEntries(faults), ...validatePreset(values) }
}

/** The template that a new pattern is for, unless another is chosen. */
export const useFirstTemplate = (): string => useTemplates().data?.[0]?.name ?? ''

/** The template and the name, which every pattern has. */
export function PatternInputs<Values extends Named>({
  form,
}: {
  form: FormState<Values>
}): ReactNode {
  const t = useTexts()
  const words = useWords()
  const names = useTemplates().data?.map(({ name }) => name)
  return (
    <>
      <NativeSelect label={t.template} data={names} {...form.getInputProps('forEach')} />
      <TextInput
        label={words.name}
        description={t.nameHint}
        data-autofocus
        {...form.getInputProps('name')}
      />
    </>
  )
}

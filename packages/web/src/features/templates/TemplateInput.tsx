import { NativeSelect } from '@mantine/core'
import type { ReactNode } from 'react'
import type { FormState } from '../../ui/form-state.ts'
import { useTemplates } from './reads.ts'
import { useTexts } from './texts.ts'

/** The choice of a device's template. A project without templates gets none. */
export function TemplateInput<Values>({ form }: { form: FormState<Values> }): ReactNode {
  const t = useTexts()
  const bound = form.getInputProps('template')
  const listed = useTemplates().data?.map(({ name }) => name) ?? []
  const names = [...new Set<string>([...listed, bound.value])].filter(Boolean)
  if (names.length === 0) return null
  const options = names.map((name) => ({ value: name, label: name }))
  return (
    <NativeSelect
      label={t.template}
      data={[{ value: '', label: t.noTemplate }, ...options]}
      {...bound}
    />
  )
}

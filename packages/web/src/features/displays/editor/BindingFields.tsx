import { SimpleGrid } from '@mantine/core'
import { nameKey } from '@velin/sdk'
import type { ReactNode } from 'react'
import type { BindingProps } from './element-tool.ts'
import { NumberField } from './fields.tsx'
import { useTexts } from './texts.ts'
import { VariablePicker } from './VariablePicker.tsx'

/** The one variable that an element shows or writes. */
export function VariableField({ properties, devices, missing }: BindingProps): ReactNode {
  const t = useTexts()
  const binding = properties.inputs(t.property).text('variable')
  const isMissing = missing.has(nameKey(binding.value ?? ''))
  return <VariablePicker {...binding} devices={devices} error={isMissing && t.noSuchVariable} />
}

/** An element's `min` and `max`. */
export function RangeFields({ properties: { inputs, common } }: BindingProps): ReactNode {
  const t = useTexts()
  const { number } = inputs(t.property)
  const isReversed = (common('min') ?? -Infinity) > (common('max') ?? Infinity)
  return (
    <SimpleGrid cols={2} spacing={6}>
      <NumberField {...number('min')} />
      <NumberField {...number('max')} error={isReversed ? t.reversedRange : undefined} />
    </SimpleGrid>
  )
}

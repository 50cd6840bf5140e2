import type { Row } from '@velin/sdk/internal'
import { type ReactNode, useState } from 'react'
import type { FormState } from '../../ui/form-state.ts'
import { NumberField } from '../../ui/NumberField.tsx'
import { FieldInput } from '../fields/FieldInput.tsx'
import { useFieldWords } from '../fields/words.ts'
import { OverrideNote } from '../templates/override-marks.tsx'
import type { Properties } from './properties.ts'

interface PropertyInputProps {
  form: FormState<Partial<Properties>>
  property: Row
}

/** An empty number means the default, as a blank cell does in a file. */
function Input({ form, property }: PropertyInputProps): ReactNode {
  const words = useFieldWords()
  const [isEmptied, setEmptied] = useState(false)
  const { default: usual, choices, hint } = property
  if (typeof usual !== 'number' || choices) return <FieldInput form={form} row={property} />

  const { value, error, onChange } = form.getInputProps(property.key)
  return (
    <NumberField
      label={words.label(property)}
      description={hint && words.say(hint)}
      placeholder={String(usual)}
      error={error}
      value={isEmptied && value === usual ? null : value}
      onChange={(typed) => {
        setEmptied(typed === null)
        onChange(typed ?? usual)
      }}
    />
  )
}

/** The input of a property, with the template's value if it overrides one. */
export function PropertyInput(props: PropertyInputProps): ReactNode {
  return (
    <>
      <Input {...props} />
      <OverrideNote form={props.form} property={props.property.key} />
    </>
  )
}

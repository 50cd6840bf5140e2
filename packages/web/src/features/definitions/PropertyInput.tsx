import { Checkbox, Group, Radio, TextInput } from '@mantine/core'
import { defaultSettings } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { DescriptionField } from '../../ui/DescriptionField.tsx'
import type { FormState } from '../../ui/form-state.ts'
import { ListField } from '../../ui/ListField.tsx'
import { NumberField } from '../../ui/NumberField.tsx'
import type { Properties, Property } from './properties.ts'
import { useTexts } from './texts.ts'

const triggers = [1, 2, 3] as const

interface PropertyInputProps {
  form: FormState<Partial<Properties>>
  property: Property
}

/** The input that suits a property. */
export function PropertyInput({ form, property }: PropertyInputProps): ReactNode {
  const t = useTexts()
  const [isEmptied, setEmptied] = useState(false)
  const hints: Partial<Record<Property, string>> = t.hints
  const values = form.getValues()
  const named = { label: t.labels[property], description: hints[property] }

  switch (property) {
    case 'longUserDesc':
      return <DescriptionField {...named} {...form.getInputProps(property)} />
    case 'userDescription':
    case 'shortUserDesc': {
      // These are meant to be one line, but a file may have given them more.
      const Field = form.getInitialValues()[property]?.includes('\n') ? DescriptionField : TextInput
      return <Field {...named} {...form.getInputProps(property)} />
    }
    case 'phUnit':
      return <TextInput {...named} {...form.getInputProps(property)} />
    case 'smsNumbers':
    case 'mailAddresses':
      return <ListField {...named} {...form.getInputProps(property)} />
    case 'above':
    case 'below':
      return <NumberField {...named} {...form.getInputProps(property)} />
    case 'deadband':
    case 'delay':
    case 'divider':
    case 'period':
      // An empty field means the default, as a blank cell does in a file.
      return (
        <NumberField
          {...named}
          placeholder={String(defaultSettings[property])}
          error={form.errors[property]}
          value={isEmptied ? null : values[property]}
          onChange={(value) => {
            setEmptied(value === null)
            form.setFieldValue(property, value ?? defaultSettings[property])
          }}
        />
      )
    case 'trigger':
      return (
        <Radio.Group
          {...named}
          value={String(values.trigger)}
          onChange={(chosen) => form.setFieldValue('trigger', triggers[Number(chosen) - 1])}
        >
          <Group mt={4}>
            {triggers.map((trigger) => (
              <Radio key={trigger} value={String(trigger)} label={t.triggers[trigger]} />
            ))}
          </Group>
        </Radio.Group>
      )
    default:
      return <Checkbox {...named} {...form.getInputProps(property, { type: 'checkbox' })} />
  }
}

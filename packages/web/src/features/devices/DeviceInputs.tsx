import { Checkbox, Group, SimpleGrid, Stack } from '@mantine/core'
import { typeFlags } from '@velin/sdk'
import { type DeviceRow, deviceViews, type Row } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useCapabilities, useSupports } from '../../app/api.ts'
import type { FormState } from '../../ui/form-state.ts'
import { Legend } from '../../ui/Legend.tsx'
import { FieldGrid } from '../fields/FieldGrid.tsx'
import { FieldInput } from '../fields/FieldInput.tsx'
import { useFieldWords } from '../fields/words.ts'
import { TemplateInput } from '../templates/TemplateInput.tsx'
import type { DeviceValues } from './device-form.ts'
import { KindInput, LineInputs } from './LineInputs.tsx'
import { useTexts } from './texts.ts'

interface InputProps {
  form: FormState<DeviceValues>
  row: Row
}

function TypeInput({ form, row }: InputProps): ReactNode {
  const t = useTexts()
  const words = useFieldWords()
  const { value, onChange } = form.getInputProps(row.column)
  return (
    <Group align="flex-end" gap="sm">
      <Checkbox.Group
        label={words.label(row)}
        value={value}
        onChange={(ticked) => onChange(typeFlags.filter((flag) => ticked.includes(flag)))}
      >
        <Group h={30}>
          {typeFlags.map((flag) => (
            <Checkbox key={flag} value={flag} label={flag} />
          ))}
        </Group>
      </Checkbox.Group>
      <Legend entries={typeFlags.map((flag) => [flag, t.flags[flag]])} note={t.flagsNote} />
    </Group>
  )
}

/** The inputs that adding and editing a device share. */
export function DeviceInputs(props: { form: FormState<DeviceValues>; exists?: true }): ReactNode {
  const { form, exists } = props
  const isVelin = !!useCapabilities()
  const hasLabels = !!useSupports('labels')
  const polled = form.values.kind !== 'datagrams'
  // The specification's call that adds a device takes no longname.
  const asked = (exists ? deviceViews.editForm : deviceViews.addForm).filter(
    ({ key, onlyVelinCan }) => isVelin || !(onlyVelinCan || (key === 'longname' && !exists)),
  )
  const rowsIn = (part: DeviceRow['part']): Row[] =>
    asked.filter(
      ({ key, ...row }) =>
        row.part === part && (hasLabels || row.kind !== 'labels') && key !== 'template',
    )
  const hasUdpError = rowsIn('udp').some(({ column }) => form.errors[column])

  function inputOf(row: Row): ReactNode {
    if (row.kind === 'typeFlags') return <TypeInput form={form} row={row} />
    const isFixed = row.key === 'shortname' || row.key === 'identificator'
    const example = row.kind === 'phones' ? '+420123456789' : undefined
    return <FieldInput form={form} row={row} disabled={exists && isFixed} placeholder={example} />
  }

  return (
    <SimpleGrid type="container" cols={{ base: 1, '880px': 2 }} spacing="xl" verticalSpacing="lg">
      <Stack gap="sm">
        <FieldGrid grow rows={rowsIn('general')}>
          {inputOf}
        </FieldGrid>
        {exists && <TemplateInput form={form} />}
      </Stack>
      <Stack gap="sm">
        {isVelin && <KindInput form={form} />}
        <FieldGrid rows={rowsIn('connection')}>{inputOf}</FieldGrid>
        {(!polled || hasUdpError) && <FieldGrid rows={rowsIn('udp')}>{inputOf}</FieldGrid>}
        <LineInputs form={form} />
      </Stack>
    </SimpleGrid>
  )
}

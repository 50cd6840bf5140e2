import { Autocomplete, Checkbox, Group, SegmentedControl, SimpleGrid, Stack } from '@mantine/core'
import { typeFlags } from '@velin/sdk'
import {
  type DeviceRow,
  deviceFields,
  deviceViews,
  pollingRows,
  type Row,
} from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useCapabilities, useProjectQuery, useSupports } from '../../app/api.ts'
import { addressesRead } from '../../app/reads.ts'
import { useIsSuperAdmin } from '../../app/session.ts'
import type { FormState } from '../../ui/form-state.ts'
import { Legend } from '../../ui/Legend.tsx'
import { FieldGrid } from '../fields/FieldGrid.tsx'
import { FieldInput } from '../fields/FieldInput.tsx'
import { useFieldWords } from '../fields/words.ts'
import type { DeviceValues } from './device-form.ts'
import { useTexts } from './texts.ts'

interface InputProps {
  form: FormState<DeviceValues>
  row: Row
}

function HostInput({ form, row }: InputProps): ReactNode {
  const t = useTexts()
  const words = useFieldWords()
  const isSuperAdmin = useIsSuperAdmin()
  const addresses = useProjectQuery(...addressesRead, {
    enabled: !!useSupports('addresses.list'),
  })
  const allowed = addresses.data?.map(({ address }) => address) ?? []
  const bound = form.getInputProps(row.column)
  const needsLeave = !isSuperAdmin && !allowed.includes(bound.value.trim())
  return (
    <Autocomplete
      label={words.label(row)}
      description={needsLeave && t.hostNotAllowed}
      data={allowed}
      {...bound}
    />
  )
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
  const t = useTexts()
  const words = useFieldWords()
  const isVelin = !!useCapabilities()
  const { polled } = form.values
  // The specification's call that adds a device takes no longname.
  const asked = (exists ? deviceViews.editForm : deviceViews.addForm).filter(
    ({ key, onlyVelinCan }) => isVelin || !(onlyVelinCan || (key === 'longname' && !exists)),
  )
  const rowsIn = (part: DeviceRow['part']): Row[] => asked.filter((row) => row.part === part)
  const hasUdpError = rowsIn('udp').some(({ column }) => form.errors[column])

  function inputOf(row: Row): ReactNode {
    if (row.kind === 'host') return <HostInput form={form} row={row} />
    if (row.kind === 'typeFlags') return <TypeInput form={form} row={row} />
    const isFixed = row.key === 'shortname' || row.key === 'identificator'
    const example = row.kind === 'phones' ? '+420123456789' : undefined
    return <FieldInput form={form} row={row} disabled={exists && isFixed} placeholder={example} />
  }

  return (
    <SimpleGrid type="container" cols={{ base: 1, '880px': 2 }} spacing="xl" verticalSpacing="lg">
      <FieldGrid grow rows={rowsIn('general')}>
        {inputOf}
      </FieldGrid>
      <Stack gap="sm">
        {isVelin && (
          <SegmentedControl
            aria-label={t.connection}
            data={[
              { value: 'sends', label: t.sends },
              { value: 'polled', label: words.label(deviceFields.polling) },
            ]}
            value={polled ? 'polled' : 'sends'}
            onChange={(chosen) => form.setFieldValue('polled', chosen === 'polled')}
          />
        )}
        <FieldGrid rows={rowsIn('connection')}>{inputOf}</FieldGrid>
        {polled && <FieldGrid rows={pollingRows}>{inputOf}</FieldGrid>}
        {(!polled || hasUdpError) && <FieldGrid rows={rowsIn('udp')}>{inputOf}</FieldGrid>}
      </Stack>
    </SimpleGrid>
  )
}

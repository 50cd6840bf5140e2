import {
  Autocomplete,
  Checkbox,
  Group,
  NativeSelect,
  SegmentedControl,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core'
import { defaultDeviceFields, defaultPolling, typeFlags } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useCapabilities, useProjectQuery, useSupports } from '../../app/api.ts'
import { addressesRead } from '../../app/reads.ts'
import { useIsSuperAdmin } from '../../app/session.ts'
import { DescriptionField } from '../../ui/DescriptionField.tsx'
import type { FormState } from '../../ui/form-state.ts'
import { Legend } from '../../ui/Legend.tsx'
import { ListField } from '../../ui/ListField.tsx'
import { NumberField } from '../../ui/NumberField.tsx'
import type { DeviceValues } from './device-form.ts'
import { useTexts } from './texts.ts'

interface InputsProps {
  form: FormState<DeviceValues>
}

const twoColumns = { cols: { base: 1, xs: 2 }, spacing: 'sm' }

function UdpInputs({ form }: InputsProps): ReactNode {
  const { labels, hints } = useTexts()
  return (
    <SimpleGrid {...twoColumns}>
      <NumberField label={labels.port} description={hints.port} {...form.getInputProps('port')} />
      <TextInput
        label={labels.ipAddress}
        description={hints.ipAddress}
        {...form.getInputProps('ipAddress')}
      />
      <Checkbox
        mt={{ xs: 34 }}
        label={labels.forward}
        {...form.getInputProps('forward', { type: 'checkbox' })}
      />
      <NumberField
        label={labels.forwardPort}
        disabled={!form.values.forward}
        {...form.getInputProps('forwardPort')}
      />
    </SimpleGrid>
  )
}

function PollingInputs({ form }: InputsProps): ReactNode {
  const { labels, hints, wordOrders } = useTexts()
  const isSuperAdmin = useIsSuperAdmin()
  const addresses = useProjectQuery(...addressesRead, {
    enabled: !!useSupports('addresses.list'),
  })
  const allowed = addresses.data?.map(({ address }) => address) ?? []
  const needsLeave = !isSuperAdmin && !allowed.includes(form.values.host.trim())
  return (
    <>
      <Autocomplete
        label={labels.host}
        description={needsLeave && hints.host}
        data={allowed}
        {...form.getInputProps('host')}
      />
      <SimpleGrid {...twoColumns}>
        <NumberField
          label={labels.modbusPort}
          placeholder={String(defaultPolling.port)}
          {...form.getInputProps('modbusPort')}
        />
        <NumberField
          label={labels.unit}
          placeholder={String(defaultPolling.unit)}
          {...form.getInputProps('unit')}
        />
        <NumberField
          label={labels.interval}
          placeholder={String(defaultPolling.interval)}
          {...form.getInputProps('interval')}
        />
        <NativeSelect
          label={labels.wordOrder}
          data={Object.entries(wordOrders).map(([value, label]) => ({ value, label }))}
          {...form.getInputProps('wordOrder')}
        />
      </SimpleGrid>
    </>
  )
}

function TypeInput({ form }: InputsProps): ReactNode {
  const t = useTexts()
  return (
    <Group align="flex-end" gap="sm">
      <Checkbox.Group
        label={t.labels.type}
        value={form.values.type}
        onChange={(ticked) =>
          form.setFieldValue(
            'type',
            typeFlags.filter((flag) => ticked.includes(flag)),
          )
        }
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

/** The fields that adding and editing a device share. One that exists comes with its shortname. */
export function DeviceInputs({ form, shortname }: InputsProps & { shortname?: string }): ReactNode {
  const t = useTexts()
  const { labels, hints } = t
  const isVelin = !!useCapabilities()
  const exists = shortname !== undefined
  const { polled } = form.values
  const hasUdpError = ['port', 'ipAddress', 'forwardPort'].some((field) => form.errors[field])

  return (
    <SimpleGrid type="container" cols={{ base: 1, '880px': 2 }} spacing="xl" verticalSpacing="lg">
      <Stack gap="sm">
        <SimpleGrid {...twoColumns}>
          {exists && <TextInput label={labels.shortname} value={shortname} disabled />}
          {(exists || isVelin) && (
            <TextInput label={labels.longname} {...form.getInputProps('longname')} />
          )}
          {!exists && <TextInput label={labels.location} {...form.getInputProps('location')} />}
        </SimpleGrid>
        <DescriptionField label={labels.description} {...form.getInputProps('description')} />
        {exists && <TextInput label={labels.location} {...form.getInputProps('location')} />}
        <TypeInput form={form} />
        <ListField
          label={labels.smsUsers}
          description={hints.smsUsers}
          placeholder="+420123456789"
          {...form.getInputProps('smsUsers')}
        />
      </Stack>
      <Stack gap="sm">
        {isVelin && (
          <SegmentedControl
            aria-label={t.connection}
            data={[
              { value: 'udp', label: t.sends },
              { value: 'modbus', label: labels.polled },
            ]}
            value={polled ? 'modbus' : 'udp'}
            onChange={(chosen) => form.setFieldValue('polled', chosen === 'modbus')}
          />
        )}
        <SimpleGrid {...twoColumns}>
          <NumberField
            label={labels.identificator}
            description={hints.identificator}
            disabled={exists}
            {...form.getInputProps('identificator')}
          />
          {isVelin && (
            <NumberField
              label={labels.timeout}
              description={hints.timeout}
              placeholder={String(defaultDeviceFields.timeout)}
              {...form.getInputProps('timeout')}
            />
          )}
        </SimpleGrid>
        {polled && <PollingInputs form={form} />}
        {(!polled || hasUdpError) && <UdpInputs form={form} />}
      </Stack>
    </SimpleGrid>
  )
}

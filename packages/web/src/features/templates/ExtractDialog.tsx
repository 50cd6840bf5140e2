import { Button, Stack, Text, TextInput } from '@mantine/core'
import type { Device } from '@velin/sdk'
import { deviceFields, labelTexts } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useProjectClient, useProjectQuery } from '../../app/api.ts'
import { devicesRead } from '../../app/reads.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { DataTable } from '../../ui/table/DataTable.tsx'
import { useFieldWords } from '../fields/words.ts'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { useNameForm } from './name-form.ts'
import { useTexts } from './texts.ts'

/** Makes a template of the devices that are selected. `onClose` gets the message of a success. */
export function ExtractDialog({ onClose }: { onClose(message?: string): void }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const { label } = useFieldWords()
  const api = useProjectClient()
  const action = useAction()
  const change = usePlannedChange()
  const devices = useProjectQuery(...devicesRead)
  const form = useNameForm()

  async function extract(chosen: Device[]): Promise<void> {
    if (form.validate().hasErrors) return form.getInputNode('name')?.focus()
    const name = form.values.name.trim()
    const question = { title: t.extractTitle(name), confirmLabel: t.make }
    const deviceIds = chosen.map(({ id }) => id)
    await action.run(
      async () => {
        const outcome = await change(question, (consent) =>
          api.templates.extract({ name, deviceIds, ...consent }),
        )
        if (outcome) onClose(t.made(name))
      },
      { refresh: false },
    )
  }

  return (
    <Dialog size="xl" title={t.extract} onClose={() => onClose()}>
      <Stack gap="sm">
        <Text c="dimmed">{t.extractHint}</Text>
        <TextInput data-autofocus label={words.name} {...form.getInputProps('name')} />
        <ActionAlert action={action} />
        <DataTable
          transient
          label={t.devices}
          query={devices}
          rowKey={({ id }) => id}
          pageSize={10}
          columns={[
            { key: 'shortname', header: t.device, value: ({ shortname }) => shortname },
            { key: 'variables', header: t.variables, value: (device) => device.variableCount },
            {
              key: 'labels',
              header: label(deviceFields.labels),
              value: ({ labels }) => labelTexts(labels).join('; '),
            },
            { key: 'template', header: t.template, value: ({ template }) => template },
          ]}
          bulkActions={(chosen) => (
            <Button size="xs" loading={action.pending} onClick={() => extract(chosen)}>
              {t.showPlan}
            </Button>
          )}
        />
      </Stack>
    </Dialog>
  )
}

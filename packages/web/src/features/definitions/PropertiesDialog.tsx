import { Button, Checkbox, Divider, Grid, Stack, Text } from '@mantine/core'
import { validateSettings } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useWords } from '../../i18n/words.ts'
import { changedFields } from '../../ui/changed-fields.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { PropertyInput } from './PropertyInput.tsx'
import type { ListRow, Properties, Property, PropertyGroup } from './properties.ts'
import { useTexts } from './texts.ts'

interface PropertiesDialogProps {
  row: ListRow
  groups: PropertyGroup[]
  onApply(change: Partial<Properties>): void
  onClose(): void
  children?: ReactNode
}

/** Twelfths of the dialog's width. */
const spans: Partial<Record<Property, number>> = {
  above: 3,
  below: 3,
  deadband: 3,
  delay: 3,
  divider: 4,
  period: 4,
  phUnit: 4,
}

/** One row's properties. Applying them makes an unconfirmed change, and saves nothing. */
export function PropertiesDialog(props: PropertiesDialogProps): ReactNode {
  const { row, groups, onApply, onClose, children } = props
  const t = useTexts()
  const words = useWords()
  const form = useForm<Partial<Properties>>(row, validateSettings)

  const isShown = ({ tick, properties }: PropertyGroup): boolean =>
    !tick || !!form.values[tick] || properties.some((property) => form.errors[property])

  return (
    <Dialog size="lg" title={t.propertiesOf(row.variable)} onClose={onClose}>
      <Form
        guard
        form={form}
        refresh={false}
        submitLabel={t.apply}
        onSubmit={async (values) => {
          onApply(changedFields<Partial<Properties>>(values, row))
          onClose()
        }}
        buttons={
          <Button variant="default" onClick={onClose}>
            {words.cancel}
          </Button>
        }
      >
        {row.description && <Text c="dimmed">{row.description}</Text>}
        {groups.map((group) => (
          <Stack key={group.properties[0]} gap="sm">
            {group.tick && (
              <>
                <Divider />
                <Checkbox
                  fw={650}
                  label={t.labels[group.tick]}
                  {...form.getInputProps(group.tick, { type: 'checkbox' })}
                />
              </>
            )}
            {isShown(group) && (
              <Grid gap="sm" pl={group.tick ? 32 : 0}>
                {group.properties.map((property) => (
                  <Grid.Col key={property} span={{ base: 12, xs: spans[property] ?? 12 }}>
                    <PropertyInput form={form} property={property} />
                  </Grid.Col>
                ))}
              </Grid>
            )}
          </Stack>
        ))}
        {children}
      </Form>
    </Dialog>
  )
}

import { Button, Checkbox, Divider, Stack, Text } from '@mantine/core'
import { boundErrors, type Row } from '@velin/sdk/internal'
import { type ReactNode, Suspense } from 'react'
import { useWords } from '../../i18n/words.ts'
import { changedFields } from '../../ui/changed-fields.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { lazyPart } from '../../ui/lazy-part.tsx'
import { FieldGrid } from '../fields/FieldGrid.tsx'
import {
  OpenedVariableContext,
  OtherOverrides,
  OverrideNote,
} from '../templates/override-marks.tsx'
import { PropertyInput } from './PropertyInput.tsx'
import {
  appliesTo,
  type ListRow,
  type Properties,
  type PropertyGroup,
  usePropertyLabels,
} from './properties.ts'
import { ScaleFields, setAsideBy } from './ScaleFields.tsx'
import { useTexts } from './texts.ts'
import type { SettingChecks } from './use-edits.ts'

const AlarmReplay = lazyPart(() => import('../replay/AlarmReplay.tsx'))

interface PropertiesDialogProps {
  /** With its unconfirmed changes. */
  row: ListRow
  stored: ListRow
  groups: PropertyGroup[]
  checks: SettingChecks
  onApply(change: Partial<Properties>): void
  onClose(): void
  children?: ReactNode
}

/** One row's properties. Applying them makes an unconfirmed change, and saves nothing. */
export function PropertiesDialog(props: PropertiesDialogProps): ReactNode {
  const { row, stored, groups, checks, onApply, onClose, children } = props
  const t = useTexts()
  const labels = usePropertyLabels()
  const words = useWords()
  const form = useForm<Partial<Properties>>(
    row,
    (values) => checks.validate(row, values),
    checks.bounded,
  )

  const isShown = ({ tick, properties }: PropertyGroup): boolean =>
    !tick || !!form.values[tick] || properties.some(({ key }) => form.errors[key])

  const setAside = setAsideBy[typeof form.values.rawMin === 'number' ? 'points' : 'divider']
  const inputs = groups.flatMap((group) => [
    ...(group.tick ? [group.tick] : []),
    ...(isShown(group) ? group.properties : [])
      .filter((property) => appliesTo(row, property) && !(property.key in setAside))
      .map(({ key }) => key),
  ])

  function replay(): ReactNode {
    const { values } = form
    const errors = {
      ...boundErrors(checks.bounded?.(values) ?? values, row),
      ...checks.validate(row, values),
    }
    return (
      <Suspense>
        <AlarmReplay row={stored} typed={values} errors={errors} />
      </Suspense>
    )
  }

  function inputsOf({ section, properties, tick }: PropertyGroup): ReactNode {
    if (section === 'scale') return <ScaleFields form={form} row={row} properties={properties} />
    const rows = properties.filter((property) => appliesTo(row, property))
    const grid = (some: Row[]): ReactNode => (
      <FieldGrid rows={some}>
        {(property) => <PropertyInput form={form} property={property} />}
      </FieldGrid>
    )
    // The replay stands right under the limits, to be seen while they are typed.
    const limitsEnd = rows.findLastIndex(({ key }) => key === 'delay' || key === 'priority') + 1
    return (
      <Stack gap="sm" pl={tick ? 32 : 0}>
        {limitsEnd > 0 && grid(rows.slice(0, limitsEnd))}
        {limitsEnd > 0 && !row.vanished && replay()}
        {grid(rows.slice(limitsEnd))}
      </Stack>
    )
  }

  return (
    <Dialog size="lg" title={t.propertiesOf(row.variable)} onClose={onClose}>
      <OpenedVariableContext value={row.variable}>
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
          <OtherOverrides inputs={inputs} onGone={onClose} />
          {groups.map((group) => (
            <Stack key={group.tick ?? group.section ?? 'own'} gap="sm">
              {group.section && <Divider />}
              {group.tick && (
                <>
                  <Divider />
                  <Checkbox
                    fw={650}
                    label={labels[group.tick]}
                    {...form.getInputProps(group.tick, { type: 'checkbox' })}
                  />
                  <OverrideNote form={form} property={group.tick} />
                </>
              )}
              {isShown(group) && inputsOf(group)}
            </Stack>
          ))}
          {children}
        </Form>
      </OpenedVariableContext>
    </Dialog>
  )
}

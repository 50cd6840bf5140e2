import { Button, Menu, NativeSelect } from '@mantine/core'
import { IconChevronDown } from '@tabler/icons-react'
import { definitionKinds, type FieldErrors, settingsOf } from '@velin/sdk'
import { type Row, valueIn } from '@velin/sdk/internal'
import { type ReactNode, useState } from 'react'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { PropertyInput } from './PropertyInput.tsx'
import { type ListRow, type Properties, usePropertyLabels } from './properties.ts'
import { setAsideBy } from './ScaleFields.tsx'
import { useTexts } from './texts.ts'
import type { Edits } from './use-edits.ts'

interface BulkProps {
  rows: ListRow[]
  edits: Edits
}

/** Activates or deactivates definitions. One whose variable has left the files stays off. */
export function BulkActivation({ rows, edits }: BulkProps): ReactNode {
  const t = useTexts()
  return [true, false].map((active) => (
    <Button
      key={String(active)}
      size="xs"
      variant="default"
      onClick={() => edits.change(rows, (row) => ({ active: active && !row.vanished }))}
    >
      {active ? t.activate : t.deactivate}
    </Button>
  ))
}

/** Ticks or unticks variables as alarms, events or trends. */
export function BulkTicks({ rows, edits }: BulkProps): ReactNode {
  const t = useTexts()
  const labels = usePropertyLabels()
  return definitionKinds.map((kind) => (
    <Menu key={kind} position="bottom-start" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button size="xs" variant="default" rightSection={<IconChevronDown size={14} />}>
          {labels[kind]}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => edits.change(rows, { [kind]: true })}>{t.tick}</Menu.Item>
        <Menu.Item onClick={() => edits.change(rows, { [kind]: false })}>{t.untick}</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  ))
}

type BulkPropertyProps = BulkProps & { properties: Row[] }

/** What is set in one step: a property, or the four numbers of two points. */
interface Choice {
  value: string
  label: string
  inputs: Row[]
}

const pointKeys = ['rawMin', 'rawMax', 'min', 'max']

function useChoices(properties: Row[]): Choice[] {
  const t = useTexts()
  const labels = usePropertyLabels()
  const points = pointKeys.flatMap((key) => properties.filter((property) => property.key === key))
  return properties.flatMap((property): Choice[] => {
    const { key: value } = property
    if (value === 'rawMax') return []
    if (value === 'rawMin') return [{ value, label: t.twoPoints, inputs: points }]
    return [{ value, label: labels[value] ?? value, inputs: [property] }]
  })
}

function PropertyForm(props: BulkPropertyProps & { onDone(): void }): ReactNode {
  const { rows, edits, properties, onDone } = props
  const t = useTexts()
  const choices = useChoices(properties)
  const [chosen, setChosen] = useState<string>()
  const choice = choices.find(({ value }) => value === chosen) ?? choices[0]
  const inputs = choice?.inputs ?? []

  function changeOf(values: Partial<Properties>): Partial<Properties> {
    const change: Partial<Properties> = Object.fromEntries(
      inputs.map((input) => [input.key, valueIn(values, input)]),
    )
    return typeof change.rawMin === 'number' ? { ...change, ...setAsideBy.points } : change
  }

  // A limit may suit one row and cross the other limit of the next.
  function validate(values: Partial<Properties>): FieldErrors {
    for (const row of rows) {
      const [message] = Object.values(
        edits.checks.validate(edits.shown(row), { ...edits.shown(row), ...changeOf(values) }),
      )
      if (choice && message) return { [choice.value]: message }
    }
    return {}
  }

  const form = useForm<Partial<Properties>>(
    { ...settingsOf({}), shortUserDesc: '' },
    validate,
    edits.checks.bounded,
  )
  return (
    <Form
      guard
      form={form}
      refresh={false}
      submitLabel={t.applyTo(rows.length)}
      onSubmit={async (values) => {
        edits.change(rows, changeOf(values))
        onDone()
      }}
    >
      <NativeSelect
        data-autofocus
        label={t.property}
        data={choices.map(({ value, label }) => ({ value, label }))}
        value={choice?.value}
        onChange={(event) => setChosen(event.currentTarget.value)}
      />
      {inputs.map((input) => (
        <PropertyInput key={input.key} form={form} property={input} />
      ))}
    </Form>
  )
}

/** Sets any one property on many rows. */
export function BulkProperty(props: BulkPropertyProps): ReactNode {
  const t = useTexts()
  const [opened, setOpened] = useState(false)
  const close = (): void => setOpened(false)
  return (
    <>
      <Button size="xs" onClick={() => setOpened(true)}>
        {t.setProperty}
      </Button>
      {opened && (
        <Dialog title={t.setProperty} onClose={close}>
          <PropertyForm {...props} onDone={close} />
        </Dialog>
      )}
    </>
  )
}

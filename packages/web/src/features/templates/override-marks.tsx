import { Anchor, Badge, Group, Stack, Text } from '@mantine/core'
import { type FieldChange, fullVariableName, type Instance, nameKey } from '@velin/sdk'
import { isSameValue } from '@velin/sdk/internal'
import { createContext, type ReactNode, use, useMemo } from 'react'
import { useAction } from '../../ui/action.ts'
import type { FormState } from '../../ui/form-state.ts'
import { LoadError } from '../../ui/Loaded.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import classes from './override-marks.module.css'
import { useOverrideWords } from './override-words.ts'
import { useInstances } from './reads.ts'
import { useTexts } from './texts.ts'
import { choiceOf, useReset } from './use-reset.ts'

/** What one variable of a device overrides. */
interface Overridden {
  deviceId: number
  lines: FieldChange[]
}

const OverridesContext = createContext<ReadonlyMap<string, Overridden>>(new Map())

function byVariable(instances: Instance[]): Map<string, Overridden> {
  const found = new Map<string, Overridden>()
  for (const { id, shortname, overrides } of instances) {
    for (const line of overrides) {
      const key = nameKey(fullVariableName(shortname, line.part))
      found.set(key, { deviceId: id, lines: [...(found.get(key)?.lines ?? []), line] })
    }
  }
  return found
}

/** Within it, lists of definitions and their dialogs mark what the devices override. */
export function MarkedOverrides(props: { deviceId?: number; children: ReactNode }): ReactNode {
  const t = useTexts()
  const query = useInstances(props.deviceId)
  const overrides = useMemo(() => byVariable(query.data ?? []), [query.data])
  return (
    <OverridesContext value={overrides}>
      {query.error && !query.data && <LoadError query={query} title={t.overridesUnread} />}
      {props.children}
    </OverridesContext>
  )
}

const useOverridden = (variable: string): Overridden | undefined =>
  use(OverridesContext).get(nameKey(variable))

/** In a list's row: each overridden field, with the template's value. */
export function OverrideBadges({ variable }: { variable: string }): ReactNode {
  const overridden = useOverridden(variable)
  return overridden && <Badges lines={overridden.lines} />
}

function Badges({ lines }: { lines: FieldChange[] }): ReactNode {
  const t = useTexts()
  const wordsOf = useOverrideWords()
  return (
    <Group gap={4} my={2}>
      {lines.map((line) => {
        const { field, own, given } = wordsOf(line)
        const text = line.action === 'add' ? t.ownVariable : t.mark(`${field}: ${own}`, given)
        return (
          <Badge key={line.field} tt="none" fw={500} maw={360} title={text}>
            {text}
          </Badge>
        )
      })}
    </Group>
  )
}

function Note(props: { text: string; field: string; onBack(): void }): ReactNode {
  const t = useTexts()
  return (
    <Text size="xs" className={classes.note}>
      {props.text}{' '}
      <Anchor
        component="button"
        type="button"
        size="xs"
        underline="always"
        aria-label={t.useTemplatesFor(props.field)}
        onClick={props.onBack}
      >
        {t.useTemplates}
      </Anchor>
    </Text>
  )
}

/** A definition calls its variable's user description its short one. */
const fieldOf = (key: string): string => (key === 'shortUserDesc' ? 'userDescription' : key)

/** The variable whose properties a dialog shows. A form for many rows has none. */
export const OpenedVariableContext = createContext('')

/** Saving the template's value ends an override, unless the override has that value already. */
const endsByValue = ({ field, before, after }: FieldChange): boolean =>
  !isSameValue(before, after) && field !== 'longUserDesc'

interface OverrideNoteProps<Values> {
  form: FormState<Values>
  property: string
}

/** Under an input: the template's value, and a button that puts it in. */
export function OverrideNote<Values>({ form, property }: OverrideNoteProps<Values>): ReactNode {
  const t = useTexts()
  const wordsOf = useOverrideWords()
  const { lines = [] } = useOverridden(use(OpenedVariableContext)) ?? {}
  const line = lines.find(({ field }) => field === fieldOf(property))
  const { value, onChange } = form.getInputProps(property)
  if (!line || !endsByValue(line) || isSameValue(value, line.before)) return null
  const { field, given } = wordsOf(line)
  function putBack(): void {
    onChange(line?.before)
    // The button goes with the override, and the keyboard must not lose its place.
    form.getInputNode(property)?.focus()
  }
  return <Note text={t.templateHas(given)} field={field} onBack={putBack} />
}

interface OtherOverridesProps {
  /** The properties that the dialog has an input for. */
  inputs: string[]
  /** Called when the variable itself was the override, and is gone. */
  onGone(): void
}

/** The overrides of a dialog's variable that no input can end. Each ends at once, by its plan. */
export function OtherOverrides({ inputs, onGone }: OtherOverridesProps): ReactNode {
  const t = useTexts()
  const wordsOf = useOverrideWords()
  const action = useAction()
  const reset = useReset(action)
  const { deviceId = 0, lines = [] } = useOverridden(use(OpenedVariableContext)) ?? {}
  const fields = inputs.map(fieldOf)
  const others = lines.filter((line) => !endsByValue(line) || !fields.includes(line.field))

  async function end(line: FieldChange): Promise<void> {
    if ((await reset([choiceOf(deviceId, line)])) && line.action === 'add') onGone()
  }

  function textOf(line: FieldChange): string {
    if (line.action === 'add') return t.ownVariable
    const { field, own, given } = wordsOf(line)
    const isEqual = isSameValue(line.before, line.after)
    return `${field}: ${own}. ${isEqual ? t.templateHasToo : t.templateHas(given)}`
  }

  if (others.length === 0) return <ActionAlert action={action} />
  return (
    <Stack gap={4}>
      {others.map((line) => (
        <Note
          key={line.field}
          text={textOf(line)}
          field={wordsOf(line).field}
          onBack={() => end(line)}
        />
      ))}
      <ActionAlert action={action} />
    </Stack>
  )
}

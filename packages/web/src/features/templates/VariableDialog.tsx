import { Autocomplete, SimpleGrid, Text, TextInput } from '@mantine/core'
import {
  type DataType,
  type FieldErrors,
  type Template,
  typeSizes,
  type Variable,
  VelinError,
} from '@velin/sdk'
import { checkTemplateVariables } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useWords } from '../../i18n/words.ts'
import { changedFields } from '../../ui/changed-fields.ts'
import { Dialog, DialogCloseButton } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { LeaveGuard } from '../../ui/LeaveGuard.tsx'
import { useTexts } from './texts.ts'
import { useTemplateChanges } from './use-template-change.ts'

type Values = Required<Pick<Variable, 'name' | 'type' | 'description' | 'address'>>

const usualType: DataType = 'INT'

/** Each field is judged beside others that are right, so that its fault stands under it. */
function validate(template: string, values: Values): FieldErrors {
  return Object.fromEntries(
    Object.entries(values).flatMap(([field, value]) => {
      const variable = { name: 'A.B', type: usualType, [field]: value.trim() }
      return checkTemplateVariables(template, [variable]).faults.map((fault) => [field, fault])
    }),
  )
}

interface VariableDialogProps {
  template: Template
  /** Absent for a new one, which comes last. */
  variable?: Variable
  /** Gets the message of a success. */
  onClose(message?: string): void
}

/** What a template's file says of a variable beside its settings. */
export function VariableDialog({ template, variable, onClose }: VariableDialogProps): ReactNode {
  const t = useTexts()
  const words = useWords()
  const { edit } = useTemplateChanges()
  const { name = '', type = usualType, description = '', address = '' } = variable ?? {}
  const form = useForm<Values>({ name, type, description, address }, (values) =>
    validate(template.name, values),
  )

  function edited(variables: Variable[], values: Values): Variable[] {
    if (!variable) return [...variables, values]
    if (!variables.some((one) => one.name === name)) {
      throw new VelinError('not-found', t.variableGone(name))
    }
    const change = changedFields(values, form.getInitialValues())
    const renaming = change.name !== undefined && { renamedFrom: name }
    return variables.map((one) => (one.name === name ? { ...one, ...change, ...renaming } : one))
  }

  async function save(values: Values): Promise<void> {
    const message = await edit(template.id, ({ variables }) => ({
      variables: edited(variables, values),
    }))
    if (message) onClose(message)
  }

  return (
    <Dialog
      size="lg"
      title={variable ? t.editVariable(name) : t.addVariable}
      onClose={() => onClose()}
    >
      <Form
        form={form}
        refresh={false}
        submitLabel={t.showPlan}
        onSubmit={save}
        buttons={<DialogCloseButton />}
      >
        <SimpleGrid cols={{ base: 1, xs: 3 }}>
          <TextInput
            data-autofocus
            label={words.name}
            placeholder={t.nameHint}
            {...form.getInputProps('name')}
          />
          <Autocomplete
            label={t.type}
            data={[...Object.keys(typeSizes), 'STRING[20]']}
            filter={({ options }) => options}
            {...form.getInputProps('type')}
          />
          <TextInput label={t.address} {...form.getInputProps('address')} />
        </SimpleGrid>
        <TextInput label={words.description} {...form.getInputProps('description')} />
        <Text size="sm" c="dimmed">
          {t.placeholders}
        </Text>
        <LeaveGuard when={form.isDirty()} />
      </Form>
    </Dialog>
  )
}

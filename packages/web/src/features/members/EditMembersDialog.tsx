import { Checkbox, NativeSelect, Text, TextInput } from '@mantine/core'
import type { Plan, ProjectUser } from '@velin/sdk'
import { fewNames, validateAccess } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import type { Done } from '../../ui/action.ts'
import { useConfirm } from '../../ui/confirm.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { PlanView } from '../history/PlanView.tsx'
import { useTexts } from './texts.ts'

const blank = { level: '', setsSelector: false, selector: '', setsExtraConf: false, extraConf: '' }

function changesOf({ level, setsSelector, selector, setsExtraConf, extraConf }: typeof blank) {
  return {
    ...(level !== '' && { level: Number(level) }),
    ...(setsSelector && { selector }),
    ...(setsExtraConf && { extraConf }),
  }
}

interface EditMembersDialogProps {
  members: ProjectUser[]
  onSaved(message: string): void
  onClose(): void
}

/** Gives several users the same level, selector or extraConf, as one revision. */
export default function EditMembersDialog(props: EditMembersDialogProps): ReactNode {
  const { members, onSaved, onClose } = props
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const api = useProjectClient()
  const confirm = useConfirm()
  const form = useForm(blank, (values) => validateAccess(changesOf(values)))
  const title = t.accessOf(members.length)
  const agrees = (plan: Plan): Promise<boolean> =>
    confirm({ title, body: <PlanView plan={plan} />, confirmLabel: words.save, isWide: true })

  async function save(values: typeof blank): Promise<Done> {
    const edits = members.map(({ user }) => ({ userId: user.id, ...changesOf(values) }))
    const { plan } = await api.members.edit({ members: edits, dryRun: true })
    if (plan.differences.length === 0) return { tone: 'info', message: messages.noChanges }
    if (!(await agrees(plan))) return
    await api.members.edit({ members: edits, expect: plan.fingerprint })
    onSaved(t.accessChanged(plan.differences.length))
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} submitLabel={t.showPlan} onSubmit={save}>
        <Text c="dimmed">{fewNames(members.map(({ user }) => user.username))}</Text>
        <NativeSelect
          label={t.rights}
          data={[
            { value: '', label: t.asItIs },
            ...t.levels.map((name, level) => ({ value: `${level}`, label: `${level} (${name})` })),
          ]}
          {...form.getInputProps('level')}
        />
        <Checkbox
          label={t.setSelector}
          {...form.getInputProps('setsSelector', { type: 'checkbox' })}
        />
        {form.values.setsSelector && (
          <TextInput
            label={t.selector}
            description={t.selectorHint}
            placeholder={t.anyLabels}
            {...form.getInputProps('selector')}
          />
        )}
        <Checkbox
          label={t.setExtraConf}
          {...form.getInputProps('setsExtraConf', { type: 'checkbox' })}
        />
        {form.values.setsExtraConf && (
          <TextInput
            label={t.extraConf}
            description={t.format}
            placeholder={t.everything}
            {...form.getInputProps('extraConf')}
          />
        )}
      </Form>
    </Dialog>
  )
}

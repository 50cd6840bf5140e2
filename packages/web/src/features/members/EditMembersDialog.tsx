import { Checkbox, NativeSelect, Text, TextInput } from '@mantine/core'
import type { ProjectUser } from '@velin/sdk'
import { fewNames, validateAccess } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import type { Done } from '../../ui/action.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { usePlannedChange } from '../history/use-planned-change.tsx'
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
  const change = usePlannedChange()
  const form = useForm(blank, (values) => validateAccess(changesOf(values)))
  const title = t.accessOf(members.length)

  async function save(values: typeof blank): Promise<Done> {
    const edits = members.map(({ user }) => ({ userId: user.id, ...changesOf(values) }))
    const outcome = await change({ title, confirmLabel: words.save }, (consent) =>
      api.members.edit({ members: edits, ...consent }),
    )
    if (!outcome) return
    const changed = outcome.plan.differences.length
    if (changed === 0) return { tone: 'info', message: messages.noChanges }
    onSaved(t.accessChanged(changed))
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

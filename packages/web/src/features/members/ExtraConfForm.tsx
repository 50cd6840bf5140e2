import type { ProjectUser } from '@velin/sdk'
import { validateAccess } from '@velin/sdk/internal'
import { type ReactNode, useRef } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import type { Outcome } from '../../ui/action.ts'
import { EditForm, type Saved } from '../../ui/EditForm.tsx'
import { useForm } from '../../ui/form-state.ts'
import { ExtraConfField } from './ExtraConfField.tsx'
import { useMemberReader } from './member-reader.ts'
import { useTexts } from './texts.ts'

interface Values {
  extraConf: string
  selector: string
}

function savedOf({ extraConf, selector = '', version }: ProjectUser): Saved<Values> {
  return { values: { extraConf, selector }, version }
}

interface ExtraConfFormProps {
  member: ProjectUser
  onSaved(outcome: Outcome): void
}

export function ExtraConfForm({ member, onSaved }: ExtraConfFormProps): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const api = useProjectClient()
  const readMember = useMemberReader()
  const userId = member.user.id
  const saved = savedOf(member)
  const form = useForm(saved.values, validateAccess)

  const storedSelector = useRef(saved.values.selector)

  async function reload(): Promise<Saved<Values>> {
    const now = savedOf(await readMember(userId))
    storedSelector.current = now.values.selector
    return now
  }

  async function save({ extraConf, selector }: Values, version?: string): Promise<void> {
    const edit = { userId, extraConf, version }
    const answer =
      selector === storedSelector.current
        ? await api.members.setExtraConf(edit)
        : (await api.members.edit({ members: [{ ...edit, selector }] })).plan
    onSaved({ tone: 'success', message: messages.extraConfChanged, details: answer?.warnings })
  }

  return (
    <EditForm
      form={form}
      saved={saved}
      reload={reload}
      onSave={save}
      labels={{ extraConf: t.extraConf, selector: t.selector }}
      submitLabel={words.save}
    >
      <ExtraConfField
        value={form.values.extraConf}
        onChange={(text) => form.setFieldValue('extraConf', text)}
        selector={form.values.selector}
        onSelectorChange={(text) => form.setFieldValue('selector', text)}
      />
    </EditForm>
  )
}

import { type ProjectUser, validateExtraConf } from '@velin/sdk'
import type { ReactNode } from 'react'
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
}

function savedOf({ extraConf, version }: ProjectUser): Saved<Values> {
  return { values: { extraConf }, version }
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
  const form = useForm(saved.values, validateExtraConf)

  async function save({ extraConf }: Values, version?: string): Promise<void> {
    const answer = await api.members.setExtraConf({ userId, extraConf, version })
    onSaved({ tone: 'success', message: messages.extraConfChanged, details: answer?.warnings })
  }

  return (
    <EditForm
      form={form}
      saved={saved}
      reload={async () => savedOf(await readMember(userId))}
      onSave={save}
      labels={{ extraConf: t.extraConf }}
      submitLabel={words.save}
    >
      <ExtraConfField
        value={form.values.extraConf}
        onChange={(text) => form.setFieldValue('extraConf', text)}
      />
    </EditForm>
  )
}

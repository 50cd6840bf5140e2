import { TextInput } from '@mantine/core'
import { type Project, validateProject } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { DescriptionField } from '../../ui/DescriptionField.tsx'
import { EditForm, type Saved } from '../../ui/EditForm.tsx'
import { useForm } from '../../ui/form-state.ts'
import classes from './project.module.css'
import { useTexts } from './texts.ts'

type Values = Pick<Project, 'name' | 'location' | 'description'>

function savedOf({ name, location, description, version }: Project): Saved<Values> {
  return { values: { name, location, description }, version }
}

export function ProjectForm({ project }: { project: Project }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const api = useProjectClient()
  const saved = savedOf(project)
  const form = useForm(saved.values, validateProject)

  return (
    <EditForm
      form={form}
      saved={saved}
      labels={words}
      submitLabel={t.editProject}
      reload={async () => savedOf(await api.projects.info())}
      onSave={async (values, version) => {
        await api.projects.edit({ ...values, version })
        return messages.projectUpdated
      }}
    >
      <div className={classes.names}>
        <TextInput label={words.name} required {...form.getInputProps('name')} />
        <TextInput label={t.database} value={project.database} readOnly variant="filled" />
        <TextInput label={words.location} {...form.getInputProps('location')} />
      </div>
      <DescriptionField label={words.description} {...form.getInputProps('description')} />
    </EditForm>
  )
}

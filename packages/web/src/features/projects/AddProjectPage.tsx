import { TextInput } from '@mantine/core'
import { validateNewProject } from '@velin/sdk'
import type { ReactNode } from 'react'
import { announce } from '../../app/Announcement.tsx'
import { client } from '../../app/client.ts'
import { useGoBack } from '../../app/go-back.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { DescriptionField } from '../../ui/DescriptionField.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { Page } from '../../ui/Page.tsx'
import { Card } from '../../ui/Section.tsx'
import { useTexts } from './texts.ts'

const blank = { name: '', database: '', location: '', description: '' }

export default function AddProjectPage(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const goBack = useGoBack('/projects')
  const form = useForm(blank, validateNewProject)

  async function create(values: typeof blank): Promise<void> {
    await client.projects.add(values)
    announce(t.created(values.name))
    goBack()
  }

  return (
    <Page
      title={messages.addProject}
      crumbs={[{ label: words.myProjects, to: '/projects' }]}
      width="narrow"
    >
      <Card>
        <Form guard form={form} submitLabel={messages.createProject} onSubmit={create}>
          <TextInput label={words.name} required autoFocus {...form.getInputProps('name')} />
          <TextInput
            label={t.database}
            description={t.databaseHint}
            required
            {...form.getInputProps('database')}
          />
          <TextInput label={words.location} {...form.getInputProps('location')} />
          <DescriptionField
            label={words.description}
            minRows={3}
            {...form.getInputProps('description')}
          />
        </Form>
      </Card>
    </Page>
  )
}

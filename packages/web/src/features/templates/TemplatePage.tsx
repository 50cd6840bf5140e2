import { Button, TextInput } from '@mantine/core'
import { IconHistory, IconPencil, IconPlus, IconUpload } from '@tabler/icons-react'
import type { Template } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useProjectId, useRouteId } from '../../app/api.ts'
import { Needs } from '../../app/Needs.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { Dialog, DialogCloseButton } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { LinkButton } from '../../ui/LinkButton.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { PageTabs } from '../../ui/PageTabs.tsx'
import { useNameForm } from './name-form.ts'
import { addDeviceRoute, useTemplate } from './reads.ts'
import { useTexts } from './texts.ts'
import { UploadDialog } from './UploadDialog.tsx'
import { useTemplateChanges } from './use-template-change.ts'

function RenameDialog(props: { template: Template; onClose(message?: string): void }): ReactNode {
  const { template, onClose } = props
  const t = useTexts()
  const words = useWords()
  const { edit } = useTemplateChanges()
  const form = useNameForm(template.name)

  async function rename({ name }: { name: string }): Promise<void> {
    const message = await edit(template.id, () => ({ name }))
    if (message) onClose(message)
  }

  return (
    <Dialog title={t.rename} onClose={() => onClose()}>
      <Form
        form={form}
        refresh={false}
        submitLabel={t.showPlan}
        onSubmit={rename}
        buttons={<DialogCloseButton />}
      >
        <TextInput data-autofocus label={words.name} {...form.getInputProps('name')} />
      </Form>
    </Dialog>
  )
}

/** What the pages of one template share: its heading, its buttons and its tabs. */
export function TemplatePage({ children }: { children(template: Template): ReactNode }): ReactNode {
  const t = useTexts()
  const projectId = useProjectId()
  const list = `/project/templates/${projectId}`
  const route = `${list}/${useRouteId('templateId')}`
  const action = useAction()
  const query = useTemplate()
  const template = query.data
  const [dialog, setDialog] = useState<'rename' | 'upload'>()

  function close(message?: string): void {
    setDialog(undefined)
    if (message) void action.run(async () => message)
  }

  const actions = template && (
    <>
      <LinkButton to={addDeviceRoute(projectId, template.name)} icon={IconPlus} variant="default">
        {t.addDevice}
      </LinkButton>
      <Button
        variant="default"
        leftSection={<IconUpload size={16} />}
        onClick={() => setDialog('upload')}
      >
        {t.upload}
      </Button>
      <Button
        variant="default"
        leftSection={<IconPencil size={16} />}
        onClick={() => setDialog('rename')}
      >
        {t.rename}
      </Button>
      <LinkButton
        to={`/project/history/${projectId}?template=${template.id}`}
        icon={IconHistory}
        variant="default"
      >
        {t.history}
      </LinkButton>
    </>
  )

  return (
    <ProjectPage
      title={template?.name ?? t.template}
      description={t.description}
      crumbs={[{ label: t.templates, to: list }]}
      actions={actions}
    >
      <Needs feature="templates.get">
        <PageTabs
          tabs={[
            { label: t.variables, to: route },
            { label: t.devices, to: `${route}/devices` },
          ]}
        />
        <ActionAlert action={action} />
        <Loaded query={query}>{children}</Loaded>
      </Needs>
      {template && dialog === 'rename' && <RenameDialog template={template} onClose={close} />}
      {template && dialog === 'upload' && <UploadDialog template={template.name} onClose={close} />}
    </ProjectPage>
  )
}

import { Badge, Button, Group, Stack } from '@mantine/core'
import { type ReactNode, useEffect, useState } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { LeaveGuard } from '../../ui/LeaveGuard.tsx'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { Conflict } from './editor/Conflict.tsx'
import { Editor } from './editor/Editor.tsx'
import { useSavingTexts } from './editor/saving-texts.ts'
import type { EditorHandle } from './editor/use-editor.ts'
import type { Saving } from './editor/use-saving.ts'
import { contentOf, type DisplayContent } from './model/draft.ts'
import { useTexts } from './texts.ts'

interface EditingPageProps {
  editor: EditorHandle
  saving: Saving
  title: string
  description?: string
  /** What stands before the button that saves. */
  buttons: ReactNode
  saveLabel: string
  /** Stores the work of which the original was removed. Gives its editor's route, unless called off. */
  addAnew(content: DisplayContent): Promise<string | undefined>
  /** Notices over the editor. */
  children?: ReactNode
}

const savedAsNew = 'savedAsNew'

/** The page on which a stored display or pattern is edited, with all that a save can run into. */
export function EditingPage(props: EditingPageProps): ReactNode {
  const { editor, saving, title, description, buttons, saveLabel, addAnew, children } = props
  const { action, clashing, isChanged } = saving
  const t = useSavingTexts()
  const { unsaved } = useTexts()
  const navigate = useNavigate()
  const isNew = useLocation().state === savedAsNew && !isChanged && !saving.isSaved
  const [newRoute, setNewRoute] = useState<string>()

  // Only once the guard is down.
  useEffect(() => {
    if (newRoute) void navigate(newRoute, { replace: true, state: savedAsNew })
  }, [newRoute, navigate])

  function saveAsNew(): void {
    if (action.pending || !editor.validate()) return
    const add = async (): Promise<void> => setNewRoute(await addAnew(contentOf(editor.draft)))
    void action.run(add, { refresh: false })
  }

  const actions = (
    <>
      {buttons}
      <Button loading={action.pending} onClick={saving.save}>
        {saveLabel}
      </Button>
    </>
  )
  return (
    <ProjectPage
      title={title}
      description={description}
      badge={isChanged && <Badge color="yellow">{unsaved}</Badge>}
      actions={actions}
      width="full"
    >
      <ActionAlert action={action} />
      {isNew && <Notice tone="success">{t.savedAsNew}</Notice>}
      {children}
      {saving.isRemoved && (
        <Notice tone="warning" role="alert" title={t.removedTitle}>
          <Stack gap="xs">
            {t.removedBody}
            <Group>
              <Button size="xs" onClick={saveAsNew}>
                {t.saveAsNew}
              </Button>
            </Group>
          </Stack>
        </Notice>
      )}
      {clashing && <Conflict clashing={clashing} mine={editor.draft} onSettle={saving.settle} />}
      {/* What is drawn while it is added anew would stay behind on this page. */}
      <div inert={saving.isRemoved && action.pending} style={{ display: 'contents' }}>
        <Editor editor={editor} onSave={saving.save} />
      </div>
      <LeaveGuard when={isChanged && !newRoute} />
    </ProjectPage>
  )
}

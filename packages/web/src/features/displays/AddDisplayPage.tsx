import { Button } from '@mantine/core'
import { defaultDisplayFields } from '@velin/sdk'
import { withEveryList } from '@velin/sdk/internal'
import { type ReactNode, useEffect, useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { useProjectId } from '../../app/api.ts'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { useAction } from '../../ui/action.ts'
import { LeaveGuard } from '../../ui/LeaveGuard.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Editor } from './editor/Editor.tsx'
import { useEditor } from './editor/use-editor.ts'
import { useListTexts } from './list-texts.ts'
import { contentOf, draftOf, isSameDraft } from './model/draft.ts'
import { useTexts } from './texts.ts'
import { useAdding } from './use-adding.ts'

const redirectDelay = 2000

const blank = draftOf({
  ...defaultDisplayFields,
  name: '',
  elements: withEveryList({ scheme: 'auto' }),
})

export default function AddDisplayPage(): ReactNode {
  const t = useTexts()
  const listed = useListTexts()
  const addDisplay = useAdding()
  const projectId = useProjectId()
  const navigate = useNavigate()
  const action = useAction()
  const editor = useEditor(blank)
  const [isAdded, setAdded] = useState(false)

  useEffect(() => {
    if (!isAdded) return
    const timer = setTimeout(() => navigate(`/project/edit/${projectId}`), redirectDelay)
    return () => clearTimeout(timer)
  }, [isAdded, navigate, projectId])

  async function add(): Promise<string> {
    await addDisplay(contentOf(editor.draft))
    setAdded(true)
    return t.added
  }

  function submit(): void {
    if (!action.pending && !isAdded && editor.validate()) void action.run(add, { refresh: false })
  }

  const button = (
    <Button loading={action.pending} disabled={isAdded} onClick={submit}>
      {t.create}
    </Button>
  )
  return (
    <ProjectPage title={listed.addDisplay} actions={button} width="full">
      <ActionAlert action={action} />
      {/* What is drawn in the moment before the redirect would not be saved. */}
      <div inert={isAdded}>
        <Editor editor={editor} onSave={submit} />
      </div>
      <LeaveGuard when={!isAdded && !isSameDraft(editor.draft, blank)} />
    </ProjectPage>
  )
}

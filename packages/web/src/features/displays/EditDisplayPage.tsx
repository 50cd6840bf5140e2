import { Button } from '@mantine/core'
import { IconCopy, IconEye, IconHistory } from '@tabler/icons-react'
import { checkElements, type Display } from '@velin/sdk'
import { describeElementProblem } from '@velin/sdk/internal'
import { type ReactNode, useMemo, useState } from 'react'
import { Link } from 'react-router-dom'
import {
  useProjectClient,
  useProjectId,
  useProjectQuery,
  useRouteId,
  useSupports,
} from '../../app/api.ts'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { useTranslate } from '../../i18n/sentences.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { InstanceNotice } from '../patterns/InstanceNotice.tsx'
import CopyDialog from './CopyDialog.tsx'
import { EditingPage } from './EditingPage.tsx'
import { useEditor } from './editor/use-editor.ts'
import { useSaving } from './editor/use-saving.ts'
import { useListTexts } from './list-texts.ts'
import { draftOf } from './model/draft.ts'
import { useTexts } from './texts.ts'
import { useAdding } from './use-adding.ts'

function EditDisplay({ display }: { display: Display }): ReactNode {
  const t = useTexts()
  const listed = useListTexts()
  const projectId = useProjectId()
  const translate = useTranslate()
  const hasHistory = useSupports('history.list')
  const [opened] = useState(() => draftOf(display))
  const editor = useEditor(opened)
  const api = useProjectClient()
  const { id } = display
  const saving = useSaving(editor, opened, {
    read: () => api.displays.get({ id }),
    write: (edited) => api.displays.edit(edited).then(() => true),
  })
  const { action, base, isChanged } = saving
  const add = useAdding()
  const [fault] = useMemo(() => checkElements(base.source), [base])
  const [copying, setCopying] = useState(false)

  const buttons = (
    <>
      {hasHistory && (
        <IconButton
          icon={IconHistory}
          label={t.history}
          to={`/project/history/${projectId}?display=${display.id}`}
        />
      )}
      <Button
        variant="default"
        leftSection={<IconCopy size={16} />}
        disabled={isChanged}
        title={isChanged ? t.saveFirst : undefined}
        onClick={() => setCopying(true)}
      >
        {listed.copyAndRebind}
      </Button>
      <Button
        variant="default"
        leftSection={<IconEye size={16} />}
        component={Link}
        to={`/project/${projectId}/display/show/${display.id}`}
      >
        {listed.show}
      </Button>
    </>
  )
  return (
    <EditingPage
      editor={editor}
      saving={saving}
      title={t.editTitle(base.fields.name)}
      buttons={buttons}
      saveLabel={t.saveDisplay}
      addAnew={async (content) => `/project/${projectId}/display/edit/${await add(content)}`}
    >
      {display.instance && (
        <InstanceNotice kind="display" instance={display.instance} isEdited={saving.isSaved} />
      )}
      {fault && (
        <Notice tone="warning">{t.mended(translate(describeElementProblem(fault)))}</Notice>
      )}
      {copying && (
        <CopyDialog
          displayId={display.id}
          onClose={() => setCopying(false)}
          onCopied={(name) => action.show({ tone: 'success', message: listed.copied(name) })}
        />
      )}
    </EditingPage>
  )
}

export default function EditDisplayPage(): ReactNode {
  const t = useTexts()
  const id = useRouteId('displayId')
  // An editor must not start from a display that was cached on an earlier visit.
  const query = useProjectQuery(
    ['display', id, 'to-edit'],
    (api, request) => api.displays.get({ id }, request),
    { gcTime: 0 },
  )
  if (query.data) return <EditDisplay key={query.data.id} display={query.data} />
  return (
    <ProjectPage title={t.display} width="full">
      <Loaded query={query}>{() => null}</Loaded>
    </ProjectPage>
  )
}

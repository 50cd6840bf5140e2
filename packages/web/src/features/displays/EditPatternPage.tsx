import { Badge, Button } from '@mantine/core'
import { type DisplayPattern, nameKey } from '@velin/sdk'
import { devicesFor, patternName } from '@velin/sdk/internal'
import { type ReactNode, useMemo, useState } from 'react'
import { useProjectClient, useProjectQuery, useRouteId } from '../../app/api.ts'
import { BackToProject } from '../../app/BackToProject.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { useWords } from '../../i18n/words.ts'
import { LeaveGuard } from '../../ui/LeaveGuard.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { EditedPattern } from '../patterns/edited-pattern.ts'
import { usePatterns } from '../patterns/reads.ts'
import { useTexts as usePatternTexts } from '../patterns/texts.ts'
import { Conflict } from './editor/Conflict.tsx'
import { Editor } from './editor/Editor.tsx'
import { useEditor } from './editor/use-editor.ts'
import { useSaving } from './editor/use-saving.ts'
import { draftOf } from './model/draft.ts'
import { useDevices } from './queries.ts'
import { useTexts } from './texts.ts'

function EditPattern({ pattern }: { pattern: DisplayPattern }): ReactNode {
  const t = usePatternTexts()
  const { unsaved } = useTexts()
  const words = useWords()
  const api = useProjectClient()
  const change = usePlannedChange()
  const { id, forEach } = pattern
  const [opened] = useState(() => draftOf(pattern))
  const editor = useEditor(opened)
  const saving = useSaving(editor, pattern, {
    read: () => api.patterns.getDisplay({ id }),
    async write(edited) {
      const question = { title: t.saveTitle(patternName(edited)), confirmLabel: words.save }
      const outcome = await change(question, (consent) =>
        api.patterns.saveDisplay({ ...edited, ...consent }),
      )
      return outcome !== undefined
    },
  })
  const { action, base, theirs, isChanged } = saving

  const devices = useDevices().data
  const all = usePatterns().data
  const context = useMemo(() => {
    const presets = all?.presets.filter((one) => nameKey(one.forEach) === nameKey(forEach)) ?? []
    const [sample] = devicesFor({ forEach }, devices ?? [])
    return { forEach, sample: sample?.shortname, presets: presets.map(({ name }) => name) }
  }, [all, devices, forEach])
  const listed = all?.displays.find((one) => one.id === id)
  const following = listed && t.editing(listed.instances - listed.edited.length, forEach)

  const buttons = (
    <>
      <BackToProject />
      <Button loading={action.pending} onClick={saving.save}>
        {words.save}
      </Button>
    </>
  )
  return (
    <ProjectPage
      title={t.editTitle(patternName({ forEach, name: base.fields.name }))}
      description={`${following ?? ''} ${t.nameHint}`}
      badge={isChanged && <Badge color="yellow">{unsaved}</Badge>}
      actions={buttons}
      width="full"
    >
      <ActionAlert action={action} />
      {theirs && (
        <Conflict
          base={base}
          mine={editor.draft}
          theirs={theirs}
          onKeepMine={saving.keepMine}
          onTakeTheirs={saving.takeTheirs}
        />
      )}
      <EditedPattern value={context}>
        <Editor editor={editor} onSave={saving.save} />
      </EditedPattern>
      <LeaveGuard when={isChanged} />
    </ProjectPage>
  )
}

/** The display editor, on a pattern: what is saved goes to the displays of all its devices. */
export default function EditPatternPage(): ReactNode {
  const t = usePatternTexts()
  const id = useRouteId('patternId')
  // An editor must not start from a pattern that was cached on an earlier visit.
  const query = useProjectQuery(
    ['patterns', id, 'to-edit'],
    (api, request) => api.patterns.getDisplay({ id }, request),
    { gcTime: 0 },
  )
  if (query.data) return <EditPattern pattern={query.data} />
  return (
    <ProjectPage title={t.title.display} width="full">
      <Loaded query={query}>{() => null}</Loaded>
    </ProjectPage>
  )
}

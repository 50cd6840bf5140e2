import { type DisplayPattern, nameKey } from '@velin/sdk'
import { devicesFor, patternName } from '@velin/sdk/internal'
import { type ReactNode, useMemo, useState } from 'react'
import { useProjectClient, useProjectId, useProjectQuery, useRouteId } from '../../app/api.ts'
import { BackToProject } from '../../app/BackToProject.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { useWords } from '../../i18n/words.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { EditedPattern } from '../patterns/edited-pattern.ts'
import { patternRoute, usePatterns } from '../patterns/reads.ts'
import { useTexts as usePatternTexts } from '../patterns/texts.ts'
import { EditingPage } from './EditingPage.tsx'
import { useEditor } from './editor/use-editor.ts'
import { useSaving } from './editor/use-saving.ts'
import { type DisplayContent, draftOf } from './model/draft.ts'
import { useDevices } from './queries.ts'

function EditPattern({ pattern }: { pattern: DisplayPattern }): ReactNode {
  const t = usePatternTexts()
  const projectId = useProjectId()
  const words = useWords()
  const api = useProjectClient()
  const change = usePlannedChange()
  const { id, forEach } = pattern
  const [opened] = useState(() => draftOf(pattern))
  const editor = useEditor(opened)
  const store = (edited: DisplayContent & Partial<DisplayPattern>) =>
    change(
      { title: t.saveTitle(patternName({ forEach, ...edited })), confirmLabel: words.save },
      (consent) => api.patterns.saveDisplay({ forEach, ...edited, ...consent }),
    )
  const saving = useSaving(editor, opened, {
    read: () => api.patterns.getDisplay({ id }),
    write: async (edited) => (await store(edited)) !== undefined,
  })

  async function addAnew(content: DisplayContent): Promise<string | undefined> {
    const { order, except, orders } = pattern
    const [added] = (await store({ ...content, order, except, orders }))?.ids ?? []
    return added === undefined ? undefined : patternRoute(projectId, added)
  }

  const devices = useDevices().data
  const all = usePatterns().data
  const context = useMemo(() => {
    const presets = all?.presets.filter((one) => nameKey(one.forEach) === nameKey(forEach)) ?? []
    const [sample] = devicesFor({ forEach }, devices ?? [])
    return { forEach, sample: sample?.shortname, presets: presets.map(({ name }) => name) }
  }, [all, devices, forEach])
  const listed = all?.displays.find((one) => one.id === id)
  const following = listed && t.editing(listed.instances - listed.edited.length, forEach)

  return (
    <EditedPattern value={context}>
      <EditingPage
        editor={editor}
        saving={saving}
        title={t.editTitle(patternName({ forEach, name: saving.base.fields.name }))}
        description={`${following ?? ''} ${t.nameHint}`}
        buttons={<BackToProject />}
        saveLabel={words.save}
        addAnew={addAnew}
      />
    </EditedPattern>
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
  if (query.data) return <EditPattern key={query.data.id} pattern={query.data} />
  return (
    <ProjectPage title={t.title.display} width="full">
      <Loaded query={query}>{() => null}</Loaded>
    </ProjectPage>
  )
}

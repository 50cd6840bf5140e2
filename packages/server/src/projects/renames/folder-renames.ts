import { nameKey } from '@velin/sdk'
import {
  declareFileRenames,
  type FolderPast,
  folderPartOf,
  listTemplates,
  type OwnerKind,
  type StoredVariable,
} from '@velin/sdk/internal'
import { chosenEnvironment } from '../folder/environment.ts'
import type { FolderReading } from '../folder/files/own-files.ts'
import { versionAt } from '../history/versions.ts'
import type { Project } from '../project.ts'
import { hasRenames } from './rename-count.ts'

/** How many of a record's latest versions are searched for a variable's earlier name. */
const versionsSearched = 100

function versionsOf({ db }: Project, kind: OwnerKind, id: number) {
  return db.selectFrom('record_version').where('kind', '=', kind).where('id', '=', id)
}

async function* earlierVariables(
  project: Project,
  kind: OwnerKind,
  id: number,
): AsyncGenerator<StoredVariable[]> {
  const latest = versionsOf(project, kind, id).select('revision').orderBy('revision', 'desc')
  for (const { revision } of await latest.limit(versionsSearched).execute()) {
    const version = await versionAt(project, kind, id, revision)
    if (version) yield version.variables
  }
}

async function pastOf({ project, threeWay }: FolderReading): Promise<FolderPast> {
  const entries = { device: threeWay.entriesOf('device'), template: threeWay.entriesOf('template') }
  const keys = new Map(
    Object.values(entries).flatMap((list) =>
      list.map(({ kind, id, key }) => [`${kind} ${id}`, key]),
    ),
  )
  return {
    hasRenames: await hasRenames(project),
    hasMet: threeWay.hasMet,
    shortnames: new Map(entries.device.map(({ id, name }) => [id, name])),
    async variablesOf(kind, id) {
      const key = keys.get(`${kind} ${id}`)
      return key === undefined ? undefined : (await threeWay.baseOf(kind, key))?.variables
    },
    async earlierShortnames(id) {
      const rows = await versionsOf(project, 'device', id).select('name').distinct().execute()
      return rows.map(({ name }) => name)
    },
    earlierVariables: (kind, id) => earlierVariables(project, kind, id),
  }
}

/** A template that was renamed on the server is still meant by the name that the folder has for it. */
function readTemplateNames({ draft, threeWay }: FolderReading, inFolder: string[]): void {
  const keys = new Set(inFolder.map(nameKey))
  for (const { id, key } of threeWay.entriesOf('template')) {
    if (!keys.has(key) || draft.has('template', key)) continue
    const stored = draft.original.template.find((one) => one.id === id)
    if (stored) draft.templates.laterNames.set(key, stored.name)
  }
}

/** Declares what a project folder renames. Call it before any of its records is read. */
export async function declareFolderRenames(folder: FolderReading): Promise<void> {
  const { draft, job, options, threeWay } = folder
  const { limits } = job.services.settings
  const filesOf = (kind: OwnerKind) =>
    options.files.filter(({ name }) => folderPartOf(name) === kind)
  readTemplateNames(
    folder,
    listTemplates(filesOf('template'), limits).map(({ name }) => name),
  )
  await declareFileRenames(draft, {
    devices: filesOf('device'),
    templates: filesOf('template'),
    terms: { environment: chosenEnvironment(options) },
    limits,
    past: await pastOf(folder),
  })
  const renamed = [...draft.renames.made.devices]
  if (renamed.length > 0)
    threeWay.rekey('device', new Map(renamed.map(([id, { to }]) => [id, nameKey(to)])))
}

/** The plan of a project folder for a project that has nothing, by the readers that an apply uses. */
import { localeOf } from '../../domain/duty/locale.ts'
import { groupWarnings, policyWarnings } from '../../domain/duty/warnings.ts'
import type { NamedFile } from '../../domain/file.ts'
import type { Limits } from '../../domain/limits.ts'
import { nameKey } from '../../domain/names.ts'
import { projectStatus } from '../../domain/project.ts'
import type { ListReading } from '../../domain/records/entry.ts'
import { withInstance } from '../../domain/records/instance.ts'
import { recordKinds } from '../../domain/records/kind-names.ts'
import {
  changeOf,
  isListed,
  type ListedKind,
  listingOf,
  type RecordKind,
  type Records,
} from '../../domain/records/records.ts'
import type { ListedDevice } from '../../files/device-folder.ts'
import { placeJsonProblems } from '../../files/json-file.ts'
import { deviceWarnings } from '../../rules/device-warnings.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'
import { aboutOverrides } from '../../sentences/catalogues/overrides.ts'
import type { Plan } from '../../wire/changes.ts'
import { tieOf } from '../patterns/places.ts'
import { Seating } from '../patterns/seating.ts'
import { presetPatternSources, presetPlaces } from '../patterns/sources.ts'
import { putDisplayFiles, putPattern } from '../patterns/upload.ts'
import { declareFileRenames } from '../renames/from-files.ts'
import { deviceSources } from './device-sources.ts'
import { Draft } from './draft.ts'
import { dutyFaults, placeDutyFault } from './duty-faults.ts'
import { unescapeFileName } from './file-names.ts'
import { namesText } from './groups/wording.ts'
import { type ProjectFile, readProjectFile } from './project-file.ts'
import { type FolderPart, folderPartOf } from './project-folder.ts'
import { type RecordSource, scratchStore } from './record-store.ts'
import { backgroundSource, putSource, report, take } from './sources.ts'
import { templateSources } from './template-sources.ts'
import { trendFinder } from './trend-finder.ts'

interface Folder {
  draft: Draft
  limits: Limits
  filesOf(part: FolderPart): NamedFile[]
  environment: NamedFile | undefined
  /** `project.json` and what it says. Absent when it has problems. */
  main: { file: NamedFile; says: ProjectFile } | undefined
}

const blank = { id: 0, name: '', location: '', description: '', status: projectStatus.active }

const nothing: RecordSource = {
  list: async <Kind extends RecordKind>(kind: Kind) => (kind === 'project' ? [blank] : []) as never,
  get: async () => undefined,
  trendNames: async () => new Map(),
  wasHeard: async () => false,
}

/** A stored device has both, so without a project their lack is no error. */
function warnOfBlanks(draft: Draft, devices: ListedDevice[]): void {
  for (const column of ['identificator', 'port'] as const) {
    const names = devices
      .filter(
        ({ fields }) => fields[column] === undefined && !(column === 'port' && fields.connection),
      )
      .map(({ shortname }) => shortname)
    if (names.length === 0) continue
    const about = { count: names.length, column, names: namesText(names) }
    draft.notes.warnings.push(aboutOverrides.needsStored(about))
  }
}

async function putDevices({ draft, limits, filesOf, environment }: Folder): Promise<void> {
  let last = 0
  async function next(taken: ReadonlySet<number>): Promise<number> {
    do last++
    while (taken.has(last))
    return last
  }
  const sources = deviceSources(draft, filesOf('device'), {
    limits,
    environment,
    isProject: true,
    defaults: { identificator: 'auto', port: 0 },
    identificators: { next, isTaken: async () => false },
  })
  warnOfBlanks(
    draft,
    sources.map(({ listed }) => listed),
  )
  for (const { build } of sources) {
    const after = await build(undefined)
    if (!after) continue
    draft.notes.warnings.push(...deviceWarnings(after))
    await draft.put({ kind: 'device', after })
  }
}

async function putBackgrounds({ draft, filesOf }: Folder): Promise<void> {
  const firstFiles = new Map<string, string>()
  for (const file of filesOf('background')) {
    const name = unescapeFileName(file.name.slice(file.name.indexOf('/') + 1)).normalize('NFC')
    const first = firstFiles.get(nameKey(name))
    firstFiles.set(nameKey(name), file.name)
    if (first) report(draft, [{ file: file.name, message: aboutChanges.sameName({ file: first }) }])
    else
      await putSource(
        draft,
        backgroundSource(draft, { name, file }, async () => ''),
      )
  }
}

function listReadingOf(draft: Draft, kind: ListedKind): ListReading {
  return {
    names: draft.names,
    newId: () => draft.store.newId(kind),
    trendCode: trendFinder(draft),
    // Only a server knows who has an account.
    account: async (_role, username) => ({ id: await draft.store.newId(kind), username }),
    warn: (warning) => draft.notes.warnings.push(warning),
  }
}

async function putPresets({ draft, limits, main }: Folder): Promise<void> {
  if (!main) return
  const {
    file,
    says: { presets = [] },
  } = main
  for (const { source } of presetPatternSources(draft, { file, presets }, limits)) {
    await putPattern(draft, source)
  }
  const seating = new Seating(draft, 'preset', presetPlaces(draft, { file, presets }, limits))
  const reading = listReadingOf(draft, 'preset')
  for (const item of presets.filter(({ forEach }) => forEach === undefined)) {
    const place = seating.placeOf(item.name)
    const preset = await listingOf('preset').read(item, undefined, reading)
    if (preset)
      await draft.put({ kind: 'preset', after: withInstance(preset, place && tieOf(place, true)) })
  }
}

async function putList<Kind extends ListedKind>(
  { draft, main }: Folder,
  kind: Kind,
): Promise<void> {
  const listing = listingOf(kind)
  const reading = listReadingOf(draft, kind)
  const items: object[] = main?.says[listing.list] ?? []
  for (const item of items) {
    const after = await listing.read(item, undefined, reading)
    if (after) await draft.put(changeOf(kind, undefined, after))
  }
}

async function allOf<Kind extends RecordKind>(draft: Draft, kind: Kind): Promise<Records[Kind][]> {
  const records: Records[Kind][] = []
  for await (const record of draft.records(kind)) records.push(record)
  return records
}

async function checkDuty({ draft, limits, main }: Folder): Promise<void> {
  if (!main) return
  const webhook = await allOf(draft, 'webhook')
  const [group, policy] = [await allOf(draft, 'group'), await allOf(draft, 'policy')]
  const faults = dutyFaults({ webhook, group, policy }, { webhook: [], group: [] })
  const placed = faults.map((fault) => placeDutyFault(fault, main.says))
  report(draft, placeJsonProblems(main.file, placed, limits))
  // A webhook's URL is a secret that only a server has.
  const withUrl = new Set(webhook.map(({ name }) => nameKey(name)))
  const setting = { ...localeOf(main.says), now: Date.now(), withUrl }
  const device = policy.length > 0 ? await allOf(draft, 'device') : []
  draft.notes.warnings.push(
    ...group.flatMap((one) => groupWarnings(one, setting)),
    ...policy.flatMap((one) => policyWarnings(one, { group, policy, device })),
  )
}

async function putKind(folder: Folder, kind: RecordKind): Promise<void> {
  const { draft, limits, filesOf } = folder
  if (kind === 'template') {
    for (const source of templateSources(draft, filesOf(kind), { limits }))
      await putSource(draft, source)
  } else if (kind === 'device') await putDevices(folder)
  else if (kind === 'background') await putBackgrounds(folder)
  else if (kind === 'display') await putDisplayFiles(draft, filesOf(kind), { limits })
  else if (kind === 'preset') await putPresets(folder)
  else if (isListed(kind)) await putList(folder, kind)
}

/** Plans a folder's files with no server. Throws what an apply to a new project would. */
export async function planAlone(
  files: readonly NamedFile[],
  limits: Limits,
  environment?: NamedFile,
): Promise<Plan> {
  const draft = await Draft.open(scratchStore(nothing))
  const filesOf = (part: FolderPart) => files.filter(({ name }) => folderPartOf(name) === part)
  const [file] = filesOf('project')
  const says = file && take(draft, readProjectFile(file, limits))
  const folder = { draft, limits, filesOf, environment, main: file && says && { file, says } }
  const missing = new Set(says?.missingInputs?.map(nameKey))
  draft.computed.mayLack = (key) => missing.has(key)
  const [devices, templates] = [filesOf('device'), filesOf('template')]
  await declareFileRenames(draft, { devices, templates, terms: { environment }, limits })
  for (const kind of recordKinds) {
    await putKind(folder, kind)
    await draft.settle(kind)
  }
  await checkDuty(folder)
  return draft.finish()
}

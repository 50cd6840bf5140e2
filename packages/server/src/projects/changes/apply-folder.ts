import {
  backgroundSource,
  type ChangeReport,
  type Consent,
  type Draft,
  deviceSources,
  displayReader,
  type FolderPart,
  folderPartOf,
  InvalidFilesError,
  joinList,
  messages,
  type NamedFile,
  nameKey,
  type ProjectFile,
  type RecordKind,
  type Records,
  readProjectFile,
  unescapeFileName,
  VelinError,
} from '@velin/sdk'
import type { Actor } from '../../accounts/actor.ts'
import type { Project } from '../project.ts'
import {
  type Baseline,
  type BaselineEntry,
  baselineName,
  byKey,
  deviceHash,
  hashOf,
  readBaseline,
  writeBaseline,
} from './baseline.ts'
import { identificatorsOf } from './identificators.ts'
import type { ChangeJob } from './job.ts'
import { memberItems, presetItems, projectItem, smsSetItems } from './project-file-items.ts'
import { countDevices } from './project-store.ts'
import { reportsOf, type Tick } from './reporting.ts'
import { type Bench, runChange } from './run-change.ts'
import { type FolderItem, ThreeWay } from './three-way.ts'

interface FolderInput extends Consent {
  files: NamedFile[]
  prune?: boolean
  force?: boolean
}

function filesOf({ files }: FolderInput, part: FolderPart): NamedFile[] {
  return files.filter(({ name }) => folderPartOf(name) === part)
}

/** The same check as the direct call's. */
export function assertMayRemove(actor: Actor, record: Records[RecordKind]): void {
  if ('role' in record && record.role === 'admin' && !actor.superAdmin) {
    throw new VelinError('forbidden', messages.contactSuperAdmin)
  }
}

async function timeOf(project: Project, revision: number): Promise<number | undefined> {
  const query = project.db.selectFrom('revision').select('time').where('number', '=', revision)
  return (await query.executeTakeFirst())?.time
}

async function usableBaseline({ draft, project }: Bench, file?: NamedFile) {
  const baseline: Baseline | undefined = file && readBaseline(file)
  if (!baseline || (await timeOf(project, baseline.revision)) === baseline.time) return baseline
  draft.notes.warnings.push(
    'The project was restored to a time before this folder last saw it, so the whole folder counts.',
  )
  return undefined
}

/** Only one set is active, so the folder's choice switches off one that the folder lacks. */
async function deactivateOthers(draft: Draft, merge: ThreeWay, activeId: number): Promise<void> {
  if (!(await draft.store.get('smsSet', activeId))?.active) return
  for (const [key, { id, phoneNumbers }] of byKey(draft.original.smsSet)) {
    const before = await draft.store.get('smsSet', id)
    if (id === activeId || !before?.active) continue
    await draft.put({ kind: 'smsSet', before, after: { ...before, active: false } })
    const theirs = await merge.theirChange('smsSet', key)
    if (theirs) draft.notes.conflicts.push(theirs)
    const isOther = (thing: { kind: RecordKind; name: string }): boolean =>
      thing.kind !== 'smsSet' || thing.name !== joinList(phoneNumbers)
    draft.notes.kept = draft.notes.kept.filter(isOther)
    draft.notes.unchanged = draft.notes.unchanged.filter(isOther)
  }
}

/** The displays under the names that the folder uses, although the server may have renamed them. */
function displaysOfFolder(draft: Draft, entries: BaselineEntry[]): Map<number, string> {
  const displays = new Map(draft.names.displays)
  for (const { kind, id, name } of entries) {
    if (kind === 'display' && !draft.has('display', name)) displays.set(id, name)
  }
  return displays
}

class FolderApply {
  constructor(
    private readonly job: ChangeJob,
    private readonly bench: Bench,
    private readonly merge: ThreeWay,
    private readonly input: FolderInput,
    private readonly tick: Tick,
  ) {}

  private settleMissing(kind: RecordKind, items: { key: string }[]): Promise<void> {
    const check = (record: Records[RecordKind]): void => assertMayRemove(this.job.actor, record)
    return this.merge.settleMissing(kind, items, this.input.prune ?? false, check)
  }

  /** A list that `project.json` leaves out is left as it is, even by a prune. */
  private async mergeList<Kind extends RecordKind>(kind: Kind, items?: FolderItem<Kind>[]) {
    const ids: (number | undefined)[] = []
    for (const item of items ?? []) ids.push(await this.merge.merge(item))
    if (items) await this.settleMissing(kind, items)
    else this.merge.passOver(kind)
    return ids
  }

  private async devices(): Promise<void> {
    const items = deviceSources(this.bench.draft, filesOf(this.input, 'device'), {
      limits: this.job.services.settings.limits,
      defaults: {},
      identificators: identificatorsOf(this.job),
    }).map(({ listed, ...source }) => {
      const hash = deviceHash(hashOf(...listed.files.map(({ bytes }) => bytes)), listed.fields)
      return { ...source, key: nameKey(source.name), hash }
    })
    // Removals come first, so that a new device can take over an identificator.
    await this.settleMissing('device', items)
    for (const item of items) {
      await this.merge.merge(item)
      await this.tick(item.name)
    }
  }

  private async backgrounds(): Promise<void> {
    const { draft, keepImage } = this.bench
    const firstFiles = new Map<string, string>()
    const items = filesOf(this.input, 'background').flatMap((file) => {
      const name = unescapeFileName(file.name.slice('backgrounds/'.length)).normalize('NFC')
      const first = firstFiles.get(nameKey(name))
      firstFiles.set(nameKey(name), file.name)
      if (first) draft.problems.push({ file: file.name, message: `It has the name of ${first}` })
      const source = backgroundSource(draft, { name, file }, keepImage)
      return first ? [] : [{ ...source, key: nameKey(name), hash: hashOf(file.bytes) }]
    })
    await this.mergeList('background', items)
  }

  private async displays(): Promise<void> {
    const read = displayReader(this.bench.draft, this.job.services.settings.limits)
    const knownNames = this.merge.displayNames()
    const keys: { key: string }[] = []
    for (const file of filesOf(this.input, 'display')) {
      const hash = hashOf(file.bytes)
      const source = read(file, knownNames.get(hash))
      if (source) {
        const key = nameKey(source.name)
        keys.push({ key })
        await this.merge.merge({ ...source, key, hash })
      }
      await this.tick(source?.name ?? file.name)
    }
    await this.settleMissing('display', keys)
  }

  /** `file` is absent when it has problems. The other files are still checked. */
  async run(file: ProjectFile | undefined): Promise<void> {
    const { draft } = this.bench
    const { smsSets, presets, members } = file ?? {}
    if (file) await this.merge.merge(projectItem(file))
    const [firstSet] = await this.mergeList('smsSet', smsSets && smsSetItems(draft, smsSets))
    if (firstSet !== undefined) await deactivateOthers(draft, this.merge, firstSet)
    await this.devices()
    await this.mergeList('preset', presets && presetItems(draft, presets))
    await this.backgrounds()
    await this.displays()
    const { system } = this.job.services.storage
    const displays = displaysOfFolder(draft, this.merge.next)
    await this.mergeList('member', members && memberItems(draft, members, { system, displays }))
  }
}

export function applyFolder(
  job: ChangeJob,
  input: FolderInput,
  signal: AbortSignal,
): AsyncIterable<ChangeReport> {
  const { services, projectId } = job
  const { files, force, yes, expect } = input
  const expected = {
    device: countDevices(filesOf(input, 'device')),
    display: filesOf(input, 'display').length,
  }

  return reportsOf(signal, async (begin) => {
    const [projectFile] = filesOf(input, 'project')
    if (!projectFile) {
      throw new InvalidFilesError([{ file: 'project.json', message: 'The folder lacks this file' }])
    }
    const name = baselineName(await services.projects.row(projectId))
    const { plan, result, ...run } = await runChange(job, {
      action: 'Apply a project folder',
      consent: { dryRun: input.dryRun || (!yes && expect === undefined), yes, expect },
      files: files.filter((file) => folderPartOf(file.name) !== 'baseline'),
      expected,
      permits: ({ conflicts }) => Boolean(force) || conflicts.length === 0,
      async stage(bench) {
        const { draft, project, change } = bench
        const seen = await project.revision()
        const baseline = await usableBaseline(
          bench,
          files.find((file) => file.name === name),
        )
        const merge = await ThreeWay.open(draft, project, baseline)
        const reading = readProjectFile(projectFile, services.settings.limits)
        if (!reading.ok) draft.problems.push(...reading.problems)
        const tick = begin(change ? 'storing' : 'checking', expected.device + expected.display)
        await new FolderApply(job, bench, merge, input, tick).run(
          reading.ok ? reading.value : undefined,
        )
        return { things: merge.next, seen: seen.number }
      },
    })
    // A plan with nothing in it needs no consent, and the folder has now seen this state.
    const applied = run.applied || (!input.dryRun && plan.differences.length === 0)
    const outcome = { type: 'outcome', plan, applied, revision: run.revision } as const
    if (!applied) return outcome
    const revision = run.revision ?? result.seen
    const time = (await timeOf(await services.projects.open(projectId), revision)) ?? 0
    const text = writeBaseline({ revision, time, things: result.things })
    return { ...outcome, baseline: { name, text } }
  })
}

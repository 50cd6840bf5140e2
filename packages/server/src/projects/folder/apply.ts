import {
  type ChangeReport,
  type Consent,
  InvalidFilesError,
  type NamedFile,
  nameKey,
  type ProjectFile,
  readProjectFile,
} from '@velin/sdk'
import {
  aboutChanges,
  aboutHistory,
  type FolderPart,
  filedKinds,
  folderPartOf,
  isListed,
  placeJsonProblems,
  recordKinds,
} from '@velin/sdk/internal'
import type { ChangeJob } from '../changes/job.ts'
import { reportsOf } from '../changes/reporting.ts'
import { type Bench, runChange } from '../changes/run-change.ts'
import type { DutyFault } from '../duty/check.ts'
import type { Project } from '../project.ts'
import { type Baseline, baselineName, readBaseline, writeBaseline } from './baseline.ts'
import { ownFiles } from './files/index.ts'
import type { FolderReading } from './files/own-files.ts'
import { readList } from './lists.ts'
import { ThreeWay } from './three-way.ts'

interface FolderInput extends Consent {
  files: NamedFile[]
  prune?: boolean
  force?: boolean
  env?: string
  source?: string
  message?: string
  drift?: boolean
}

function filesOf({ files }: FolderInput, part: FolderPart): NamedFile[] {
  return files.filter(({ name }) => folderPartOf(name) === part)
}

async function timeOf(project: Project, revision: number): Promise<number | undefined> {
  const query = project.db.selectFrom('revision').select('time').where('number', '=', revision)
  return (await query.executeTakeFirst())?.time
}

async function usableBaseline({ draft, project }: Bench, file?: NamedFile) {
  const baseline: Baseline | undefined = file && readBaseline(file)
  if (!baseline || (await timeOf(project, baseline.revision)) === baseline.time) return baseline
  draft.notes.warnings.push(aboutChanges.restoredSince())
  return undefined
}

async function readFolder(folder: FolderReading, input: FolderInput): Promise<void> {
  for (const kind of recordKinds) {
    if (isListed(kind)) await readList(folder, kind)
    else await ownFiles[kind].read(folder, filesOf(input, kind))
    await folder.draft.settle(kind)
  }
}

/** A fault of a record that the file does not list is placed at the file's start. */
function placeOf({ kind, name, message }: DutyFault, file: ProjectFile) {
  const list = ({ webhook: 'webhooks', group: 'groups', policy: 'policies' } as const)[kind]
  const at = file[list]?.findIndex((item) => nameKey(item.name) === nameKey(name)) ?? -1
  return { path: at < 0 ? [] : [list, at], message }
}

export function applyFolder(
  job: ChangeJob,
  input: FolderInput,
  signal: AbortSignal,
): AsyncIterable<ChangeReport> {
  const { services, projectId, actor } = job
  const { files, force, prune, yes, expect } = input
  const expected = Object.fromEntries(
    filedKinds.map((kind) => [kind, ownFiles[kind].count?.(filesOf(input, kind)) ?? 0]),
  )
  const total = Object.values(expected).reduce((sum, count) => sum + count)

  return reportsOf(signal, async (begin) => {
    const [mainFile] = filesOf(input, 'project')
    if (!mainFile) {
      throw new InvalidFilesError([{ file: 'project.json', message: aboutChanges.missingFile() }])
    }
    const name = baselineName(await services.projects.row(projectId))
    const { plan, result, ...run } = await runChange(job, {
      action: aboutHistory.applyProjectFolder(),
      consent: { dryRun: input.dryRun || (!yes && expect === undefined), yes, expect },
      files: files.filter((file) => folderPartOf(file.name) !== 'baseline'),
      expected,
      isWhole: true,
      permits: ({ conflicts }) => Boolean(force) || conflicts.length === 0,
      async stage(bench) {
        const { draft, project, change } = bench
        if (change) change.message = input.message || null
        const seen = await project.revision()
        const baseline = await usableBaseline(
          bench,
          files.find((file) => file.name === name),
        )
        const threeWay = await ThreeWay.open(bench, { baseline, prune, actor })
        const reading = readProjectFile(mainFile, services.settings.limits)
        if (!reading.ok) draft.problems.push(...reading.problems)
        const projectFile = reading.ok ? reading.value : undefined
        const tick = begin(change ? 'storing' : 'checking', total)
        await readFolder({ ...bench, job, threeWay, options: input, projectFile, tick }, input)
        if (projectFile) {
          const faults = bench.duty.faults(draft.original).map((one) => placeOf(one, projectFile))
          draft.problems.push(...placeJsonProblems(mainFile, faults, services.settings.limits))
        }
        return { things: threeWay.next, seen: seen.number }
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

import { type Contract, type Input, nameKey, type PatternOutcome } from '@velin/sdk'
import {
  aboutPatterns,
  aboutRecords,
  changeOf,
  devicesFor,
  displayPatternSource,
  errorOf,
  kindName,
  type PatternKind,
  type PatternSource,
  patternKeyFaults,
  patternKinds,
  presetPatternSource,
  putPattern,
  type RecordChange,
  type Refuse,
} from '@velin/sdk/internal'
import type { ChangeJob } from '../changes/job.ts'
import { type Bench, runChange } from '../changes/run-change.ts'

type Calls = Contract['patterns']

async function run(
  job: ChangeJob,
  action: string,
  { dryRun, expect }: { dryRun?: boolean; expect?: string },
  stage: (bench: Bench) => Promise<void>,
): Promise<PatternOutcome> {
  const recipe = { action, consent: { dryRun, expect }, permits: () => true, stage }
  const { plan, applied, revision } = await runChange(job, recipe)
  return { plan, applied, revision }
}

const refuse: Refuse = ([first]) => {
  if (first) throw errorOf('invalid', first.message)
}

async function save<Kind extends PatternKind>(
  { draft, project }: Bench,
  { id, version }: { id?: number; version?: string },
  source: PatternSource<Kind>,
): Promise<void> {
  const { kind, name } = source
  const stored = id === undefined ? undefined : await project.head<PatternKind>(kind, id)
  if (stored) await project.assertCurrent(kind, stored, version)
  const holder = draft.idOf(kind, name)
  if (holder !== undefined && holder !== id) {
    throw errorOf('duplicate', aboutRecords.nameTaken({ kind: kindName(kind), name }))
  }
  await putPattern(draft, { ...source, renames: id })
}

export function saveDisplayPattern(job: ChangeJob, input: Input<Calls['saveDisplay']>) {
  const { id, version: _version, dryRun: _dryRun, expect: _expect, ...fields } = input
  const given = Object.fromEntries(Object.entries(fields).filter(([, one]) => one !== undefined))
  return run(job, aboutPatterns.save(), input, async (bench) => {
    const { name, forEach } = fields
    const stored = id === undefined ? undefined : await bench.project.head('displayPattern', id)
    const { except, orders, file = forEach } = stored ?? {}
    const pattern = { except, orders, file, ...given, name, forEach }
    refuse(patternKeyFaults(pattern))
    await save(bench, input, displayPatternSource(bench.draft, pattern, refuse))
  })
}

export function savePresetPattern(job: ChangeJob, input: Input<Calls['savePreset']>) {
  const { id, name, forEach, trends } = input
  return run(job, aboutPatterns.save(), input, async (bench) => {
    const stored = id === undefined ? undefined : await bench.project.head('presetPattern', id)
    const pattern = { name, forEach, trends, except: input.except ?? stored?.except }
    refuse(patternKeyFaults(pattern))
    await save(bench, input, presetPatternSource(bench.draft, pattern, refuse))
  })
}

export function removePattern(job: ChangeJob, input: Input<Calls['remove']>) {
  const kind = patternKinds[input.kind]
  return run(job, aboutPatterns.remove(), input, async ({ draft, project }) => {
    draft.instances.keepsOrphans = Boolean(input.keepInstances)
    await draft.put(changeOf(kind, await project.get(kind, input.id)) as RecordChange)
  })
}

/** Drops what was done to some devices' instances, or to all: an edit, a move or a deletion. */
export function resetInstances(job: ChangeJob, input: Input<Calls['reset']>) {
  const kind = patternKinds[input.kind]
  return run(job, aboutPatterns.reset(), input, async ({ draft, project }) => {
    const before = await project.get(kind, input.id)
    const all = devicesFor(before, draft.original.device).map(({ shortname }) => shortname)
    const known = new Set(all.map(nameKey))
    const device = input.devices?.find((name) => !known.has(nameKey(name)))
    if (device !== undefined) {
      throw errorOf('not-found', aboutPatterns.notOfPattern({ device, template: before.forEach }))
    }
    const chosen = new Set((input.devices ?? all).map(nameKey))
    const stays = (name: string): boolean => !chosen.has(nameKey(name))
    const after = { ...before, except: before.except.filter(stays) }
    if ('orders' in after) {
      after.orders = Object.fromEntries(Object.entries(after.orders).filter(([one]) => stays(one)))
    }
    await draft.put(changeOf(kind, before, after) as RecordChange)
    for (const { pattern, device, holder } of draft.instances.places(input.kind)) {
      const isChosen = pattern.id === input.id && !stays(device.shortname)
      // An ordinary one that has the name of a deleted instance is somebody's work.
      if (isChosen && holder?.instance) draft.instances.reset(input.kind, holder.id)
    }
  })
}

import { type Contract, type Input, nameKey } from '@velin/sdk'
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
import type { Bench } from '../changes/run-change.ts'
import { runTemplateChange } from '../templates/run.ts'

type Calls = Contract['patterns']

const refuse: Refuse = ([first]) => {
  if (first) throw errorOf('invalid', first.message)
}

/** Gives the id of a pattern that it adds. */
async function save<Kind extends PatternKind>(
  { draft, project }: Bench,
  { id, version }: { id?: number; version?: string },
  source: PatternSource<Kind>,
): Promise<number[]> {
  const { kind, name } = source
  const stored = id === undefined ? undefined : await project.head<PatternKind>(kind, id)
  if (stored) await project.assertCurrent(kind, stored, version)
  const holder = draft.idOf(kind, name)
  if (holder !== undefined && holder !== id) {
    throw errorOf('duplicate', aboutRecords.nameTaken({ kind: kindName(kind), name }))
  }
  await putPattern(draft, { ...source, renames: id })
  return id === undefined ? [draft.idOf(kind, name) ?? 0] : []
}

export function saveDisplayPattern(job: ChangeJob, input: Input<Calls['saveDisplay']>) {
  const { id, version: _version, dryRun: _dryRun, yes: _yes, expect: _expect, ...rest } = input
  const { pictures: _pictures, ...fields } = rest
  const given = Object.fromEntries(Object.entries(fields).filter(([, one]) => one !== undefined))
  return runTemplateChange(job, input, { action: aboutPatterns.save() }, async (bench) => {
    const { name, forEach } = fields
    const stored = id === undefined ? undefined : await bench.project.head('displayPattern', id)
    const { except, orders, file = forEach } = stored ?? {}
    const pattern = { except, orders, file, ...given, name, forEach }
    refuse(patternKeyFaults(pattern))
    return save(bench, input, displayPatternSource(bench.draft, pattern, refuse))
  })
}

export function savePresetPattern(job: ChangeJob, input: Input<Calls['savePreset']>) {
  const { id, name, forEach, trends } = input
  return runTemplateChange(job, input, { action: aboutPatterns.save() }, async (bench) => {
    const stored = id === undefined ? undefined : await bench.project.head('presetPattern', id)
    const pattern = { name, forEach, trends, except: input.except ?? stored?.except }
    refuse(patternKeyFaults(pattern))
    return save(bench, input, presetPatternSource(bench.draft, pattern, refuse))
  })
}

export function removePattern(job: ChangeJob, input: Input<Calls['remove']>) {
  const kind = patternKinds[input.kind]
  return runTemplateChange(
    job,
    input,
    { action: aboutPatterns.remove() },
    async ({ draft, project }) => {
      draft.instances.keepsOrphans = Boolean(input.detach)
      await draft.put(changeOf(kind, await project.get(kind, input.id)) as RecordChange)
      return []
    },
  )
}

/** Drops what was done to some devices' instances, or to all: an edit, a move or a deletion. */
export function resetInstances(job: ChangeJob, input: Input<Calls['reset']>) {
  const kind = patternKinds[input.kind]
  return runTemplateChange(
    job,
    input,
    { action: aboutPatterns.reset() },
    async ({ draft, project }) => {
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
        after.orders = Object.fromEntries(
          Object.entries(after.orders).filter(([one]) => stays(one)),
        )
      }
      await draft.put(changeOf(kind, before, after) as RecordChange)
      for (const { pattern, device, holder } of draft.instances.places(input.kind)) {
        const isChosen = pattern.id === input.id && !stays(device.shortname)
        // An ordinary one that has the name of a deleted instance is somebody's work.
        if (isChosen && holder?.instance) draft.instances.reset(input.kind, holder.id)
      }
      return []
    },
  )
}

import {
  type ChangeReport,
  type Consent,
  deviceFileKind,
  isDeviceListName,
  type NamedFile,
  type NewDeviceDefaults,
  needsConfirmation,
} from '@velin/sdk'
import {
  aboutChanges,
  aboutHistory,
  backgroundSource,
  declareFileRenames,
  deviceSources,
  errorOf,
  heldBackWarning,
  putDisplayFiles,
  putSource,
  templateSources,
  uploadPartsOf,
} from '@velin/sdk/internal'
import { uploadedEnvironment } from '../folder/environment.ts'
import { identificatorsOf } from './identificators.ts'
import type { ChangeJob } from './job.ts'
import { countDevices } from './project-store.ts'
import { reportsOf, type Tick } from './reporting.ts'
import { type Bench, type Recipe, runChange } from './run-change.ts'

type Upload = Pick<Recipe<void>, 'action' | 'consent' | 'files' | 'expected'>

function upload(
  job: ChangeJob,
  signal: AbortSignal,
  recipe: Upload,
  stage: (bench: Bench, begin: (total: number) => Tick) => Promise<void>,
): AsyncIterable<ChangeReport> {
  return reportsOf(signal, async (begin) => {
    const { plan, applied, revision } = await runChange(job, {
      ...recipe,
      stage: (bench) =>
        stage(bench, (total) => begin(bench.change ? 'storing' : 'checking', total)),
      permits: (plan, isConfirmed) => isConfirmed || !needsConfirmation(plan),
    })
    return { type: 'outcome', plan, applied, revision }
  })
}

export function uploadDevices(
  job: ChangeJob,
  input: { files: NamedFile[]; allFiles?: boolean } & Consent & NewDeviceDefaults,
  signal: AbortSignal,
): AsyncIterable<ChangeReport> {
  const { files: given, allFiles, dryRun, yes, expect, pictures: _pictures, ...defaults } = input
  const { limits } = job.services.settings
  const { devices: files, templates, environments, usesTemplates } = uploadPartsOf(given, limits)
  // A released client sends devices.csv with one device's file, and means no other device.
  const isPart = !(allFiles ?? templates.length > 0)
  const stranger = files.find(({ name }) => !deviceFileKind(name) && !isDeviceListName(name))
  if (stranger) throw errorOf('invalid', aboutChanges.strangeFile(stranger))
  if ((isPart || !usesTemplates) && !files.some(({ name }) => deviceFileKind(name))) {
    throw errorOf('invalid', aboutChanges.noDeviceFile())
  }
  const expected = { device: countDevices(files) }
  const recipe = {
    action: aboutHistory.uploadDevices(),
    consent: { dryRun, yes, expect },
    files: given,
    expected,
  }
  return upload(job, signal, recipe, async ({ draft, change }, begin) => {
    const hasList = files.some(({ name }) => isDeviceListName(name))
    const environment = hasList ? uploadedEnvironment(draft, environments) : undefined
    const terms = { environment, isPart }
    await declareFileRenames(draft, { devices: files, templates, terms, limits })
    for (const source of templateSources(draft, templates, { limits }))
      await putSource(draft, source)
    const identificators = identificatorsOf(job)
    const reading = { limits, defaults, identificators, ...terms }
    const sources = deviceSources(draft, files, reading)
    const tick = begin(sources.length)
    for (const source of sources) {
      await putSource(draft, source)
      change?.vouchFor(source.listed.fields)
      await tick(source.name)
    }
    draft.leaveOthers('device', sources)
    draft.notes.warnings.push(...heldBackWarning(draft.original.project))
  })
}

export function uploadDisplays(
  job: ChangeJob,
  { files, images, ...consent }: { files: NamedFile[]; images: NamedFile[] } & Consent,
  signal: AbortSignal,
): AsyncIterable<ChangeReport> {
  if (files.length === 0) throw errorOf('invalid', aboutChanges.noDisplayFile())
  const expected = { display: files.length, background: images.length }
  const recipe = {
    action: aboutHistory.uploadDisplays(),
    consent,
    files: [...files, ...images],
    expected,
  }
  return upload(job, signal, recipe, async ({ draft, keepImage }, begin) => {
    const tick = begin(files.length + images.length)
    for (const file of images) {
      await putSource(draft, backgroundSource(draft, { name: file.name, file }, keepImage))
      await tick(file.name)
    }
    await putDisplayFiles(draft, files, { limits: job.services.settings.limits, tick })
  })
}

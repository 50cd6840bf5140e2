import {
  type Consent,
  type DeviceContents,
  type FilesOutcome,
  type Limits,
  type NamedFile,
  nameKey,
  needsConfirmation,
  validateDeviceFileSet,
  valueOrThrow,
} from '@velin/sdk'
import {
  aboutDevices,
  aboutHistory,
  aboutTables,
  type DeviceRecord,
  declareFileRenames,
  errorOf,
  heldBackWarning,
  type MergeOptions,
  mergeVariables,
  overridesWarning,
  readNewFiles,
  settingsLeftByExport,
  verbatim,
  warningsOf,
} from '@velin/sdk/internal'
import type { ChangeJob } from '../changes/job.ts'
import { runChange } from '../changes/run-change.ts'
import { summariseFiles } from './file-summary.ts'

interface NewFiles extends MergeOptions {
  files: NamedFile[]
}

export function readFileSet(
  files: NamedFile[],
  limits: Limits,
  device?: DeviceRecord,
): DeviceContents & { warnings: string[] } {
  const problem = validateDeviceFileSet(files.map(({ name }) => name))
  if (problem) throw errorOf('invalid', verbatim(problem))
  const reading = readNewFiles(files, limits, device)
  return { ...valueOrThrow(reading), warnings: warningsOf(reading) }
}

/** A device as it is after new files, and what those hold in vain. */
export function withNewFiles(
  device: DeviceRecord,
  input: NewFiles,
  limits: Limits,
): { after: DeviceRecord; warnings: string[] } {
  const { shortname, variables, warnings } = readFileSet(input.files, limits, device)
  if (nameKey(shortname) !== nameKey(device.shortname)) {
    throw errorOf('invalid', aboutDevices.otherDevice({ given: shortname, name: device.shortname }))
  }
  const after = { ...device, ...mergeVariables(device, variables, input) }
  const kept = settingsLeftByExport(after.variables, variables).map((one) =>
    aboutTables.columnKept(one),
  )
  return { after, warnings: [...warnings, ...kept] }
}

/** Gives one device new files, with the plan and on the terms of any upload. */
export async function replaceFiles(
  job: ChangeJob,
  { id, dryRun, yes, expect, ...input }: { id: number } & NewFiles & Consent,
): Promise<FilesOutcome> {
  const { result: summary, ...outcome } = await runChange(job, {
    action: aboutHistory.uploadNewFilesDevice(),
    consent: { dryRun, yes, expect },
    files: input.files,
    permits: (plan, isConfirmed) => isConfirmed || !needsConfirmation(plan),
    async stage({ draft, project }) {
      const before = await project.get('device', id)
      const { limits } = job.services.settings
      const { after, warnings } = withNewFiles(before, input, limits)
      await declareFileRenames(draft, { devices: input.files, limits })
      draft.deviceFiles.set(nameKey(before.shortname), input.files)
      const differs = await draft.put({ kind: 'device', before, after })
      if (!differs) draft.notes.unchanged.push({ kind: 'device', name: before.shortname })
      const template = await draft.templates.find(after.template)
      if (differs && template) warnings.push(...overridesWarning(after, template))
      draft.notes.warnings.push(...warnings, ...heldBackWarning(draft.original.project))
      return summariseFiles(draft.renames.made.follow('device', before), after)
    },
  })
  return { ...outcome, summary }
}

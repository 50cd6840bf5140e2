import { type Consent, deviceFileKind, type NamedFile, type TemplateOutcome } from '@velin/sdk'
import {
  aboutChanges,
  aboutHistory,
  declareFileRenames,
  errorOf,
  putSource,
  templateSources,
} from '@velin/sdk/internal'
import type { ChangeJob } from '../changes/job.ts'
import { runTemplateChange } from './run.ts'

/** Adds or replaces the templates that some files are. */
export function uploadTemplates(
  job: ChangeJob,
  { files, ...consent }: { files: NamedFile[] } & Consent,
): Promise<TemplateOutcome> {
  const stranger = files.find(({ name }) => !deviceFileKind(name))
  if (stranger) throw errorOf('invalid', aboutChanges.strangeFile(stranger))
  if (files.length === 0) throw errorOf('invalid', aboutChanges.noDeviceFile())
  const recipe = { action: aboutHistory.uploadTemplates(), files }
  return runTemplateChange(job, consent, recipe, async ({ draft }) => {
    const { limits } = job.services.settings
    await declareFileRenames(draft, { templates: files, limits })
    const sources = templateSources(draft, files, { limits })
    const added = sources.filter(({ name }) => !draft.has('template', name))
    for (const source of sources) await putSource(draft, source)
    return added.flatMap(({ name }) => draft.idOf('template', name) ?? [])
  })
}

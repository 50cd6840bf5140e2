import type { Consent, NamedFile, TemplateOutcome } from '@velin/sdk'
import {
  aboutHistory,
  checkTemplateVariables,
  mergeVariables,
  putSource,
  refuseFaults,
} from '@velin/sdk/internal'
import type { ChangeJob } from '../changes/job.ts'
import { readFileSet } from '../devices/new-files.ts'
import { runTemplateChange } from './run.ts'

/** Adds or replaces the templates that some files are. */
export function uploadTemplates(
  job: ChangeJob,
  { files, ...consent }: { files: NamedFile[] } & Consent,
): Promise<TemplateOutcome> {
  const recipe = { action: aboutHistory.uploadTemplates(), files }
  return runTemplateChange(job, consent, recipe, async ({ draft }) => {
    const { shortname: name, variables: given } = readFileSet(files, job.services.settings.limits)
    const ids: number[] = []
    await putSource(draft, {
      kind: 'template',
      name,
      async build(stored) {
        const merged = mergeVariables({ variables: stored?.variables ?? [], vanished: [] }, given)
        const { variables, faults } = checkTemplateVariables(name, merged.variables)
        refuseFaults(faults)
        const id = stored?.id ?? (await draft.store.newId('template'))
        if (!stored) ids.push(id)
        return { id, name: stored?.name ?? name, variables }
      },
    })
    return ids
  })
}

import { type Consent, nameKey, type TemplateOutcome, type Variable } from '@velin/sdk'
import {
  aboutHistory,
  aboutRecords,
  aboutTemplates,
  baseNameRule,
  checkTemplateVariables,
  type DeviceRecord,
  type Draft,
  declareTemplateRenames,
  detached,
  errorOf,
  extractVariables,
  kindName,
  overridesWarning,
  refuseFaults,
  type TemplateRecord,
  thingOf,
} from '@velin/sdk/internal'
import { overLimit } from '../../platform/settings/over-limit.ts'
import type { ChangeJob } from '../changes/job.ts'
import { runTemplateChange } from './run.ts'

const differingNamed = 20

/** Gives the name as it is stored, or refuses it. `id` is the template that may have it already. */
function freeName(draft: Draft, given: string, id?: number): string {
  const name = given.normalize('NFC')
  const fault = baseNameRule(name)
  if (fault) throw errorOf('invalid', fault)
  const holder = draft.idOf('template', name)
  if (holder === undefined || holder === id) return name
  throw errorOf('duplicate', aboutRecords.nameTaken({ kind: kindName('template'), name }))
}

function checked({ services }: ChangeJob, name: string, given: Variable[]): Variable[] {
  const { limits } = services.settings
  if (given.length > limits.variables) {
    throw overLimit(aboutRecords.named({ kind: kindName('template'), name }), 'variables', limits)
  }
  const { variables, faults } = checkTemplateVariables(name, given)
  refuseFaults(faults)
  return variables
}

async function putNew(draft: Draft, fields: Omit<TemplateRecord, 'id'>): Promise<number> {
  const id = await draft.store.newId('template')
  await draft.put({ kind: 'template', after: { id, ...fields } })
  return id
}

export function addTemplate(
  job: ChangeJob,
  input: { name: string; variables: Variable[] } & Consent,
): Promise<TemplateOutcome> {
  return runTemplateChange(
    job,
    input,
    { action: aboutHistory.addTemplate() },
    async ({ draft }) => {
      const name = freeName(draft, input.name)
      return [await putNew(draft, { name, variables: checked(job, name, input.variables) })]
    },
  )
}

/** Gives a template another name or other variables, and its instances follow. */
export function editTemplate(
  job: ChangeJob,
  input: { id: number; name?: string; variables?: Variable[]; version?: string } & Consent,
): Promise<TemplateOutcome> {
  const recipe = { action: aboutHistory.editTemplate() }
  return runTemplateChange(job, input, recipe, async ({ draft, project }) => {
    const { version, ...before } = await project.versioned('template', input.id)
    await project.assertCurrent('template', { id: before.id, version }, input.version)
    const name = freeName(draft, input.name ?? before.name, before.id)
    const edited = input.variables && (await declareTemplateRenames(draft, before, input.variables))
    const variables = edited ? checked(job, name, edited) : before.variables
    const differs = await draft.put({
      kind: 'template',
      before,
      after: { ...before, name, variables },
    })
    if (!differs) draft.notes.unchanged.push(thingOf('template', name))
    return []
  })
}

/** Deletes templates. With `detach` their instances stay as they are, and without it they refuse. */
export function removeTemplates(
  job: ChangeJob,
  input: { ids: number[]; detach?: boolean } & Consent,
): Promise<TemplateOutcome> {
  const recipe = { action: aboutHistory.deleteTemplate() }
  return runTemplateChange(job, input, recipe, async ({ draft, project }) => {
    const keys = new Set<string>()
    for (const id of new Set(input.ids)) {
      const before = await project.get('template', id)
      keys.add(nameKey(before.name))
      await draft.put({ kind: 'template', before })
    }
    for (const { id, template = '' } of input.detach ? draft.original.device : []) {
      if (!keys.has(nameKey(template))) continue
      const before = await project.get('device', id)
      await draft.put({ kind: 'device', before, after: detached(before) })
    }
    return []
  })
}

/** Makes a template of some devices, and them its instances. None of their variables changes. */
export function extractTemplate(
  job: ChangeJob,
  input: { name: string; deviceIds: number[] } & Consent,
): Promise<TemplateOutcome> {
  const recipe = { action: aboutHistory.extractTemplate() }
  return runTemplateChange(job, input, recipe, async ({ draft, project }) => {
    const name = freeName(draft, input.name)
    if (input.deviceIds.length === 0) throw errorOf('invalid', aboutTemplates.noDevices())
    const devices: DeviceRecord[] = []
    for (const id of new Set(input.deviceIds)) devices.push(await project.get('device', id))
    const variables = extractVariables(devices)
    if (variables.length === 0) throw errorOf('invalid', aboutTemplates.nothingShared())
    const id = await putNew(draft, { name, variables })
    const warnings: string[] = []
    for (const before of devices) {
      const after = { ...detached(before), template: name }
      await draft.put({ kind: 'device', before, after })
      warnings.push(...overridesWarning(after, { name, variables }))
    }
    const count = warnings.splice(differingNamed).length
    draft.notes.warnings.push(...warnings, ...(count ? [aboutTemplates.moreDiffer({ count })] : []))
    return [id]
  })
}

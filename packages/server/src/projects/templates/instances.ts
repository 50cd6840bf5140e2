import {
  type Consent,
  defaultDeviceFields,
  type NewInstance,
  type OverrideChoice,
  type TemplateOutcome,
  validateNewDevice,
} from '@velin/sdk'
import {
  aboutDevices,
  aboutHistory,
  aboutRecords,
  aboutTemplates,
  baseNameRule,
  type DeviceRecord,
  type Draft,
  editedDevice,
  errorOf,
  heldBackWarning,
  instanceFaults,
  instantiate,
  kindName,
  refuseFaults,
  type TemplateRecord,
  verbatim,
  withEditedFields,
  withoutOverrides,
} from '@velin/sdk/internal'
import { groupBy } from '../../platform/group.ts'
import { identificatorsOf } from '../changes/identificators.ts'
import type { ChangeJob } from '../changes/job.ts'
import type { Project } from '../project.ts'
import { runTemplateChange } from './run.ts'

const devicesAtOnce = 10_000

/** Makes the function that gives each new device its identificator, or refuses the one it has. */
function identifier(job: ChangeJob, draft: Draft, devices: NewInstance[]) {
  const identificators = identificatorsOf(job)
  const holders = new Map(draft.original.device.map((one) => [one.identificator, one.shortname]))
  const asked = new Set(devices.flatMap(({ identificator: id }) => (id === 'auto' ? [] : id)))
  return async ({ shortname, identificator }: NewInstance): Promise<number> => {
    const id = identificator === 'auto' ? await identificators.next(asked) : identificator
    const name = holders.get(id)
    if (name) throw errorOf('duplicate', aboutDevices.identificatorHeld({ id, name }))
    if (await identificators.isTaken(id)) {
      throw errorOf('duplicate', aboutDevices.identificatorElsewhere({ id }))
    }
    holders.set(id, shortname)
    return id
  }
}

export function addInstances(
  job: ChangeJob,
  { id, devices, ...consent }: { id: number; devices: NewInstance[] } & Consent,
): Promise<TemplateOutcome> {
  if (devices.length === 0) throw errorOf('invalid', aboutTemplates.noDevices())
  if (devices.length > devicesAtOnce) {
    throw errorOf('too-large', aboutTemplates.tooManyDevices({ max: devicesAtOnce }))
  }
  return runTemplateChange(job, consent, { action: aboutHistory.addInstances() }, async (bench) => {
    const { draft, project, change } = bench
    const template = await project.get('template', id)
    const identify = identifier(job, draft, devices)
    const ids: number[] = []
    for (const given of devices) {
      const name = given.shortname.normalize('NFC')
      const fault = baseNameRule(name)
      if (fault) throw errorOf('invalid', fault)
      if (draft.has('device', name)) {
        throw errorOf('duplicate', aboutRecords.nameTaken({ kind: kindName('device'), name }))
      }
      const own = { ...given, shortname: name, identificator: await identify(given) }
      const [error] = Object.values(validateNewDevice(own))
      if (error) throw errorOf('invalid', aboutTemplates.inDevice({ name, cause: verbatim(error) }))
      const fields = editedDevice(defaultDeviceFields, { ...own, port: own.port ?? 0 })
      const after = { ...fields, id: await draft.store.newId('device'), template: template.name }
      await draft.put({ kind: 'device', after: { ...after, ...instantiate(template, after) } })
      change?.vouchFor(after)
      ids.push(after.id)
    }
    draft.notes.warnings.push(...heldBackWarning(draft.original.project))
    return ids
  })
}

export function resetOverrides(
  job: ChangeJob,
  { overrides, ...consent }: { overrides: OverrideChoice[] } & Consent,
): Promise<TemplateOutcome> {
  const recipe = { action: aboutHistory.resetOverrides() }
  return runTemplateChange(job, consent, recipe, async ({ draft, project }) => {
    for (const [id, chosen] of groupBy(overrides, ({ deviceId }) => deviceId)) {
      const before = await project.get('device', id)
      const name = before.shortname
      const template = await draft.templates.find(before.template)
      if (!template) throw errorOf('invalid', aboutTemplates.notInstance({ name }))
      const after = withoutOverrides(before, template, chosen)
      const differs = await draft.put({ kind: 'device', before, after })
      if (!differs) draft.notes.unchanged.push({ kind: 'device', name })
    }
    return []
  })
}

/**
 * What a draft does for a device whose fields are given, for the calls that have no draft. A new
 * device has no `before`, and all in which its files depart from its template is an override.
 */
export async function followingTemplate(
  project: Project,
  before: DeviceRecord | undefined,
  after: DeviceRecord,
): Promise<DeviceRecord> {
  if (!before?.template && !after.template) return after
  const named = async (name?: string): Promise<TemplateRecord | undefined> =>
    name ? project.named('template', name) : undefined
  const templates = { from: await named(before?.template), to: await named(after.template) }
  const device = withEditedFields(before ?? after, after, templates)
  if (templates.to) refuseFaults(instanceFaults(device, templates.to))
  return device
}

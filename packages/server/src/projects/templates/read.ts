import {
  compareNames,
  type Instance,
  nameKey,
  type Template,
  type TemplateSummary,
} from '@velin/sdk'
import {
  type DeviceRecord,
  overrideLines,
  overridesOf,
  type TemplateRecord,
} from '@velin/sdk/internal'
import { groupBy } from '../../platform/group.ts'
import type { Project } from '../project.ts'
import type { Head } from '../record-rows.ts'

const overridesOfDevice = 2_000
const overridesInAnswer = 100_000

/** The heads of the instances in the order of their names, by the key of their template's name. */
async function headsByTemplate(project: Project): Promise<Map<string, Head<'device'>[]>> {
  const heads = (await project.list('device')).filter(({ template }) => template)
  heads.sort((a, b) => compareNames(a.shortname, b.shortname))
  return groupBy(heads, ({ template = '' }) => nameKey(template))
}

/** Makes the function that describes the instances of one answer. */
function describer(): (device: DeviceRecord, template: TemplateRecord) => Instance {
  let left = overridesInAnswer
  return (device, template) => {
    const lines = overrideLines(device, template)
    const overrides = lines.slice(0, Math.min(overridesOfDevice, left))
    left -= overrides.length
    const { id, shortname } = device
    const omitted = lines.length - overrides.length
    return { id, shortname, template: template.name, overrides, omitted }
  }
}

export async function listTemplates(project: Project): Promise<TemplateSummary[]> {
  const instances = await headsByTemplate(project)
  const summaries: TemplateSummary[] = []
  for (const { id, name, version } of await project.list('template')) {
    const template = await project.get('template', id)
    const heads = instances.get(nameKey(name)) ?? []
    let differingCount = 0
    for (const head of heads) {
      if (overridesOf(await project.get('device', head.id), template).length > 0) differingCount++
    }
    const variableCount = template.variables.length
    summaries.push({
      id,
      name,
      version,
      variableCount,
      instanceCount: heads.length,
      differingCount,
    })
  }
  return summaries.sort((a, b) => compareNames(a.name, b.name))
}

export async function readTemplate(project: Project, id: number): Promise<Template> {
  const template = await project.versioned('template', id)
  const describe = describer()
  const instances: Instance[] = []
  for (const head of (await headsByTemplate(project)).get(nameKey(template.name)) ?? []) {
    instances.push(describe(await project.get('device', head.id), template))
  }
  return { ...template, instances }
}

/** All instances, or the one device if it is an instance. */
export async function listInstances(project: Project, deviceId?: number): Promise<Instance[]> {
  const describe = describer()
  if (deviceId !== undefined) {
    const device = await project.get('device', deviceId)
    return device.template
      ? [describe(device, await project.named('template', device.template))]
      : []
  }
  const instances: Instance[] = []
  for (const [key, heads] of await headsByTemplate(project)) {
    const template = await project.named('template', key)
    for (const { id } of heads) instances.push(describe(await project.get('device', id), template))
  }
  return instances.sort((a, b) => compareNames(a.shortname, b.shortname))
}

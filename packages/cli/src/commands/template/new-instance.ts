import type { NewInstance } from '@velin/sdk'
import type { Context } from '../../framework/context.ts'
import { plural } from '../../output/text.ts'
import { findTemplate, templateClient } from './templates.ts'

/** Adds one device from a template, and answers as adding one from files does. */
export async function addInstance(context: Context, from: string, device: NewInstance) {
  const { output } = context
  const client = await templateClient(context)
  const { id, name, variableCount } = await findTemplate(client, from)
  // Adding takes nothing away, so like an add from files it asks nothing.
  const { plan, ids } = await client.templates.addDevices({ id, devices: [device], yes: true })
  for (const warning of plan.warnings) output.warn(warning)
  const [added] = ids
  const data = output.isJson && added !== undefined && (await client.devices.get({ id: added }))
  const variables = plural(variableCount, 'variable')
  await output.done(`Added the device ${device.shortname} from ${name}, with ${variables}.`, data)
}

import type { TemplateSummary, VelinClient } from '@velin/sdk'
import type { Context } from '../../framework/context.ts'
import { type Kind, pick } from '../../framework/find.ts'

export const templateArgument = { template: { description: 'Its id or name' } } as const

export const dryRunOption = {
  dryRun: { description: 'Show what would change, and change nothing' },
} as const

export const templateKind: Kind<TemplateSummary> = { noun: 'template', nameOf: ({ name }) => name }

/** The client of the chosen project, on a server that has templates. */
export async function templateClient(context: Context): Promise<VelinClient> {
  await context.require('templates', 'keep templates')
  return (await context.project()).client
}

export async function findTemplate(client: VelinClient, name: string): Promise<TemplateSummary> {
  return pick(await client.templates.list(), name, templateKind)
}

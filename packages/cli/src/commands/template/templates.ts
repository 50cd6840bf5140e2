import type { Consent, TemplateOutcome, TemplateSummary, VelinClient } from '@velin/sdk'
import { confirmPlan, sayResult, showPlan } from '../../changes/follow-change.ts'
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

interface Terms {
  dryRun?: boolean
  question: string
  /** It destroys something, so it asks also where the plan has no grave consequence. */
  alwaysAsks?: boolean
}

/** Makes a change of templates or instances, asking where it has to, and prints its plan once. */
export async function changeTemplates(
  context: Context,
  { dryRun, question, alwaysAsks }: Terms,
  send: (consent: Consent) => Promise<TemplateOutcome>,
): Promise<void> {
  const { output, flags } = context
  const isPlanned = dryRun || (alwaysAsks && !flags.yes)
  let outcome = await send(isPlanned ? { dryRun: true } : { yes: flags.yes })
  if (!dryRun && !outcome.applied && outcome.plan.differences.length > 0) {
    await confirmPlan(context, outcome.plan, question)
    outcome = await send({ expect: outcome.plan.fingerprint })
  } else if (output.isJson) {
    for (const warning of outcome.plan.warnings) output.warn(warning)
  } else {
    await showPlan(output, outcome.plan)
  }
  const { plan, applied, revision, ids } = outcome
  if (output.isJson) await output.json({ applied, revision, ids, ...plan })
  await sayResult(output, { type: 'outcome', ...outcome })
}

import type * as z from 'zod'
import { featureOfChoice, type VariableChoice, variableChoice } from '../../wire/choice.ts'
import { flag } from '../../wire/values.ts'

export const inProject = { access: 'projectAdmin' } as const

/** A query that an admin may narrow by labels and patterns. Plain users never see labels. */
export function choosing<Shape extends z.ZodRawShape>(query: z.ZodObject<Shape>) {
  return { query: query.extend(variableChoice.shape), needs: featureOfChoice }
}

/** The same for an export, where `european` gives semicolons, decimal commas and local time. */
export function exporting<Shape extends z.ZodRawShape>(query: z.ZodObject<Shape>) {
  return {
    query: choosing(query).query.extend({ european: flag.optional() }),
    needs: (input: VariableChoice & { european?: boolean }): string | false =>
      input.european ? 'europeanCsv' : featureOfChoice(input),
  }
}

export const csv = { bytes: 'text/csv; charset=utf-8' }

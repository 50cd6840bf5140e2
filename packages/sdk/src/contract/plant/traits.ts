import type * as z from 'zod'
import { featureOfChoice, variableChoice } from '../../wire/choice.ts'

export const inProject = { access: 'projectAdmin' } as const

/** A query that an admin may narrow by labels and patterns. Plain users never see labels. */
export function choosing<Shape extends z.ZodRawShape>(query: z.ZodObject<Shape>) {
  return { query: query.extend(variableChoice.shape), needs: featureOfChoice }
}

export const csv = { bytes: 'text/csv; charset=utf-8' }

import type { UseQueryResult } from '@tanstack/react-query'
import type { Patterns } from '@velin/sdk'
import { useProjectQuery, useSupports } from '../../app/api.ts'
import { useTemplates } from '../templates/reads.ts'

export type Kind = 'display' | 'preset'

/** A pattern of either kind, as a list has it. */
export type Listed = Patterns['displays'][number] & { trends?: string[] }

/** The project's patterns. A server that keeps none is not asked. */
export function usePatterns(): UseQueryResult<Patterns> {
  const enabled = useSupports('patterns.list') === true
  return useProjectQuery(['patterns'], (api, request) => api.patterns.list({}, request), {
    enabled,
  })
}

export const patternsOf = (patterns: Patterns, kind: Kind): Listed[] =>
  kind === 'display' ? patterns.displays : patterns.presets

/** Whether the project can have patterns, for which it needs a template. */
export function useHasPatterns(): boolean {
  const hasTemplates = Boolean(useTemplates().data?.length)
  return useSupports('patterns.list') === true && hasTemplates
}

export const patternRoute = (projectId: number, id: number): string =>
  `/project/${projectId}/display/pattern/${id}`

import type { DisplaySummary, MappedDisplay } from '@velin/sdk'
import { labelTexts } from '@velin/sdk/internal'
import { useMemo } from 'react'
import { judgeBy } from '../../renderer/links/standing.ts'
import { knownAlarms } from '../../renderer/links/use-destinations.ts'
import { useDisplayMap } from '../use-display-map.ts'
import { useVisit } from '../visit.ts'
import type { Entry } from './entries.ts'

const textsOf = (labels: MappedDisplay['labels'] = {}): string[] =>
  Object.entries(labels).flatMap(([key, values]) =>
    values.flatMap((value) => labelTexts({ [key]: value })),
  )

/** The displays with their labels and alarms, while they are `shown` as tabs or as a list. */
export function useEntries(
  all: readonly DisplaySummary[],
  shown: 'tabs' | 'list' | undefined,
): { entries: Entry[]; isBare: boolean } {
  const { project, alarms } = useVisit()
  const { aet } = project.rights
  const { data: map, error } = useDisplayMap(shown === 'list' || (shown === 'tabs' && aet))
  const listed = useMemo(() => {
    const byId = new Map(map?.map((display) => [display.id, display]))
    return (shown ? all : []).map(({ id, name, title }) => {
      const mapped = byId.get(id)
      return { id, name, title, labels: textsOf(mapped?.labels), mapped }
    })
  }, [all, map, shown])
  const known = shown && knownAlarms(alarms)
  const entries = useMemo(() => {
    const judge = judgeBy(known)
    return listed.map(({ mapped, ...entry }): Entry => {
      return { ...entry, standing: aet ? (mapped ? judge([mapped]) : 'unknown') : undefined }
    })
  }, [listed, known, aet])
  return { entries, isBare: !map && !!error }
}

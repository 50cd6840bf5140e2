import type { ReactNode } from 'react'
import { useProjectClient, useProjectId } from '../../app/api.ts'
import { Needs } from '../../app/Needs.tsx'
import { ConnectionBadge } from '../../live/ConnectionBadge.tsx'
import { useLiveValues } from '../../live/use-live-values.ts'
import { useLabelFilter } from './label-filter.tsx'
import { MonitoringPage } from './MonitoringPage.tsx'
import { useTexts } from './texts.ts'
import { ValueTable } from './ValueTable.tsx'

function ProjectValues(): ReactNode {
  const t = useTexts()
  const projectId = useProjectId()
  const { watch } = useProjectClient().values
  const { selector, isPending, input } = useLabelFilter()
  // Until the selector is judged, the stream would be that of the whole project.
  const values = useLiveValues(isPending ? null : JSON.stringify([projectId, selector]), (signal) =>
    watch({ selector, heard: true }, { signal }),
  )
  return (
    <ValueTable
      values={values}
      hasFullNames
      pageSize={25}
      empty={t.noValues}
      toolbar={
        <>
          {input}
          <ConnectionBadge connection={values.connection} />
        </>
      }
    />
  )
}

/** The values of all devices, or of those with some labels, as they arrive. */
export default function ValuesPage(): ReactNode {
  return (
    <MonitoringPage>
      <Needs feature="choices">
        <ProjectValues />
      </Needs>
    </MonitoringPage>
  )
}

import type { Device } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { ConnectionBadge } from '../../live/ConnectionBadge.tsx'
import { useLiveValues } from '../../live/use-live-values.ts'
import { Notice } from '../../ui/Notice.tsx'
import { Card } from '../../ui/Section.tsx'
import { useTexts } from './texts.ts'
import { ValueTable } from './ValueTable.tsx'

/** A device's values as they arrive. */
export function LiveValueList({ device }: { device: Device }): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const followed = useLiveValues(device.shortname, (signal) =>
    api.values.watch({ device: device.shortname, heard: true }, { signal }),
  )
  const { data: values, connection } = followed
  const heard = [...(values?.values() ?? [])].filter(({ value }) => value !== null)
  const areStale = heard.length > 0 && heard.every(({ quality }) => quality === 'stale')

  return (
    <Card
      title={t.liveValues}
      actions={!(areStale && connection === 'live') && <ConnectionBadge connection={connection} />}
    >
      {areStale && <Notice tone="warning">{t.staleValues}</Notice>}
      <ValueTable values={followed} pageSize={10} />
    </Card>
  )
}

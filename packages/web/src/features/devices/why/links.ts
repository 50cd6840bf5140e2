import type { Diagnosis, Mend, TimelineEntry } from '@velin/sdk'

const halfAnHour = 1_800_000

export const revisionPath = ({ projectId }: Diagnosis, revision: number): string =>
  `/project/history/${projectId}/${revision}`

/** The page on which a mend is made. The device's own page has the rest of them. */
export function mendPath({ action, revision }: Mend, of: Diagnosis): string | undefined {
  if (action === 'undo' && revision !== undefined) return revisionPath(of, revision)
  if (action === 'history') return `/project/history/${of.projectId}?device=${of.deviceId}`
  if (action === 'allowAddress') return `/project/edit/${of.projectId}?addresses=open`
  return action === 'status' ? `/project/${of.projectId}/live` : undefined
}

/** The page that tells more of an entry. */
export function entryPath(entry: TimelineEntry, of: Diagnosis): string | undefined {
  const { kind, revision, time } = entry
  if (revision !== undefined) return revisionPath(of, revision)
  if (kind !== 'alarm') return undefined
  const query = new URLSearchParams({
    device: of.device,
    from: new Date(time.getTime() - halfAnHour).toISOString(),
    to: new Date(time.getTime() + halfAnHour).toISOString(),
  })
  return `/project/${of.projectId}/live/alarm-history?${query}`
}

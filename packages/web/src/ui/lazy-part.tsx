import { type ComponentType, lazy, type ReactNode } from 'react'
import { Dialog } from './Dialog.tsx'
import { LoadError } from './Loaded.tsx'
import { useReloadWhenReachable } from './reload.ts'
import { useTexts } from './texts.ts'

/** A browser does not ask again for a script that has failed, so only a reload brings it. */
function MissingPart({ onClose }: { onClose?: () => void }): ReactNode {
  const t = useTexts()
  useReloadWhenReachable()
  const failure = { data: undefined, error: t.partComesBack, refetch: () => location.reload() }
  if (!onClose) return <LoadError query={failure} title={t.partMissing} />
  return (
    <Dialog title={t.partMissing} onClose={onClose}>
      <LoadError query={failure} />
    </Dialog>
  )
}

/**
 * A part of a page whose script is fetched when it is first shown. If that fails, in an outage or
 * after an upgrade, the page and its unsaved work stay. A part with `onClose` says so in a dialog.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy(() => load().catch(() => ({ default: (props: Props) => <MissingPart {...props} /> })))
}

import { type ReactNode, Suspense } from 'react'
import { Spinner } from '../../ui/Loaded.tsx'
import { lazyPart } from '../../ui/lazy-part.tsx'
import type { ExtraConfEditorProps } from './ExtraConfEditor.tsx'

const ExtraConfEditor = lazyPart(() => import('./ExtraConfEditor.tsx'))

/** The extraConf editor, whose script is fetched only when it is first shown. */
export function ExtraConfField(props: ExtraConfEditorProps): ReactNode {
  return (
    <Suspense fallback={<Spinner />}>
      <ExtraConfEditor {...props} />
    </Suspense>
  )
}

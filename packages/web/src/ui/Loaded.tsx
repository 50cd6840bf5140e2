import { Button, Center, Loader, Stack } from '@mantine/core'
import { isVelinError, messageOf } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useMessages } from '../i18n/messages.ts'
import { useTranslate } from '../i18n/sentences.ts'
import { useWords } from '../i18n/words.ts'
import { Notice } from './Notice.tsx'
import { hasUnsavedWork } from './unsaved-work.ts'

/** The part of a query that its states are drawn from. */
export interface Loadable<Data> {
  data: Data | undefined
  error?: unknown
  refetch?(): unknown
}

export function Spinner(): ReactNode {
  return (
    <Center py="xl" role="status" aria-busy aria-label={useWords().loading}>
      <Loader size="sm" />
    </Center>
  )
}

export function LoadError(props: { query: Loadable<unknown>; title?: string }): ReactNode {
  const { query, title } = props
  const messages = useMessages()
  const words = useWords()
  const translate = useTranslate()
  return (
    <Notice tone="error" title={title ?? messages.loadFailed}>
      <Stack gap="xs" align="flex-start">
        {translate(messageOf(query.error))}
        {query.refetch && (
          <Button size="xs" variant="default" onClick={() => query.refetch?.()}>
            {words.retry}
          </Button>
        )}
      </Stack>
    </Notice>
  )
}

interface LoadedProps<Data> {
  query: Loadable<Data>
  errorTitle?: string
  children(data: Data): ReactNode
}

/**
 * A spinner, the error, or the content. A failed refresh keeps the content, unless it found the
 * thing gone and nothing is typed.
 */
export function Loaded<Data>({ query, errorTitle, children }: LoadedProps<Data>): ReactNode {
  const isGone = isVelinError(query.error, 'not-found') && !hasUnsavedWork()
  if (query.data !== undefined && !isGone) return children(query.data)
  return query.error ? <LoadError query={query} title={errorTitle} /> : <Spinner />
}

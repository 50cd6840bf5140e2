import { Container } from '@mantine/core'
import type { ReactNode } from 'react'
import { useRouteError } from 'react-router-dom'
import { LoadError } from '../ui/Loaded.tsx'
import { useReloadWhenReachable } from '../ui/reload.ts'
import { useTexts } from './texts.ts'

/** A page that failed, most often because the server was upgraded and its script is gone. */
export function Crash(): ReactNode {
  useReloadWhenReachable()
  const failure = { data: undefined, error: useRouteError(), refetch: () => location.reload() }
  return (
    <Container component="main" size="sm" py={80}>
      <LoadError query={failure} title={useTexts().crashed} />
    </Container>
  )
}

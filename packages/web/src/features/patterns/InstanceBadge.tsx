import { Badge } from '@mantine/core'
import type { Instance } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useTexts } from './texts.ts'

/** Marks a display or a preset that a pattern has made. */
export function InstanceBadge({ instance }: { instance: Instance | undefined }): ReactNode {
  const t = useTexts()
  if (!instance) return null
  return (
    <Badge color={instance.own ? 'accent' : 'gray'}>{instance.own ? t.edited : t.follows}</Badge>
  )
}

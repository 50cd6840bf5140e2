import { Badge } from '@mantine/core'
import type { Instance } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useInstanceTexts } from './instance-texts.ts'

/** Marks a display or a preset that a pattern has made. */
export function InstanceBadge({ instance }: { instance: Instance | undefined }): ReactNode {
  const t = useInstanceTexts()
  if (!instance) return null
  return (
    <Badge color={instance.own ? 'accent' : 'gray'}>{instance.own ? t.edited : t.follows}</Badge>
  )
}

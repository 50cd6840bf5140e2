import { Anchor } from '@mantine/core'
import { type Instance, patternName } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useProjectId } from '../../app/api.ts'
import { Notice } from '../../ui/Notice.tsx'
import { type Kind, patternRoute, patternsOf, usePatterns } from './reads.ts'
import { useTexts } from './texts.ts'

interface InstanceNoticeProps {
  kind: Kind
  instance: Instance
  /** It has been saved since `instance` was read. */
  isEdited?: boolean
}

/** Tells whoever edits an instance what that does to its tie with the pattern. */
export function InstanceNotice({ kind, instance, isEdited }: InstanceNoticeProps): ReactNode {
  const t = useTexts()
  const projectId = useProjectId()
  const all = usePatterns().data
  const pattern = all && patternsOf(all, kind).find(({ id }) => id === instance.pattern)
  if (!pattern) return null
  const say = instance.own || isEdited ? t.isEdited : t.isFollowing
  return (
    <Notice tone="info">
      {say(patternName(pattern))}{' '}
      {kind === 'display' && (
        <Anchor
          component={Link}
          to={patternRoute(projectId, pattern.id)}
          inherit
          underline="always"
        >
          {t.editForAll}
        </Anchor>
      )}
    </Notice>
  )
}

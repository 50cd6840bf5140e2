import { Anchor, Group, Text } from '@mantine/core'
import { IconAntennaOff, IconBellOff, IconCheck, IconMailX, IconTool } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useSupports } from '../../app/api.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { PriorityMark } from '../../live/PriorityMark.tsx'
import { doubtOf, type Mark, marksOf } from './marks.ts'
import { useChecklist, useOverview } from './reads.ts'
import { useTexts } from './texts.ts'

const icons = {
  device: IconAntennaOff,
  quiet: IconBellOff,
  message: IconMailX,
  setUp: IconTool,
}

function Sign({ sign }: Pick<Mark, 'sign'>): ReactNode {
  if ('priority' in sign) return <PriorityMark priority={sign.priority} compact />
  const Icon = icons[sign.icon]
  return <Icon size={16} aria-hidden />
}

interface HealthMarksProps {
  projectId: number
  /** In a list, one answer serves all the rows. */
  isListed?: boolean
}

/** How a project stands, in one line of links. */
export default function HealthMarks({ projectId, isListed }: HealthMarksProps): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const overview = useOverview(isListed ? undefined : projectId)
  const checklist = useChecklist(projectId)
  const hasChecklist = useSupports('overview.checklist')
  if (overview.isPending) return null
  const project = overview.data?.projects.find(({ id }) => id === projectId)
  if (overview.error || !project)
    return (
      <Text c="dimmed" size="sm">
        {t.unknown}
      </Text>
    )

  const marks = marksOf(project, t)
  const faults = checklist.data?.faults
  if (faults && isListed) {
    marks.push({
      sign: { icon: 'setUp' },
      text: `${t.faults}: ${faults}`,
      to: `/project/edit/${projectId}`,
    })
  }
  const isUnchecked = checklist.error || hasChecklist === false
  const doubt = doubtOf(overview.data, project, t) ?? (isUnchecked && t.setUpUnknown)
  const isFine = marks.length === 0 && !doubt && faults === 0
  return (
    <Group gap="md" style={{ rowGap: 2 }} fz="sm">
      {marks.map(({ sign, text, to }) => (
        <Anchor key={text} component={Link} to={to} fz="sm" c="inherit">
          <Group component="span" gap={4} wrap="nowrap">
            <Sign sign={sign} />
            {text}
          </Group>
        </Anchor>
      ))}
      {doubt && <b>{translate(doubt)}</b>}
      {isFine && (
        <Group gap={4} c="dimmed" wrap="nowrap">
          <IconCheck size={16} aria-hidden />
          {t.fine}
        </Group>
      )}
    </Group>
  )
}

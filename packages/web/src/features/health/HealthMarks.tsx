import { Anchor, Group, Text } from '@mantine/core'
import {
  IconAntennaOff,
  IconCheck,
  IconMailX,
  IconTool,
  type TablerIcon,
} from '@tabler/icons-react'
import { type Overview, type ProjectOverview, priorities } from '@velin/sdk'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useTranslate } from '../../i18n/sentences.ts'
import { PriorityMark } from '../../live/PriorityMark.tsx'
import { useChecklist, useOverview } from './reads.ts'
import { useTexts } from './texts.ts'

type Texts = ReturnType<typeof useTexts>

interface Mark {
  sign: ReactNode
  text: string
  to: string
}

const signOf = (Icon: TablerIcon): ReactNode => <Icon size={16} aria-hidden />

function marksOf({ id, alarms, devices, messages }: ProjectOverview, t: Texts): Mark[] {
  const marks: Mark[] = []
  const gravest = priorities.find((priority) => alarms?.[priority])
  if (alarms && gravest) {
    const count = priorities.reduce((sum, priority) => sum + alarms[priority], 0)
    const waiting = alarms.unacknowledged > 0 ? ` (${alarms.unacknowledged} ${t.waiting})` : ''
    const sign = <PriorityMark priority={gravest} compact />
    marks.push({ sign, text: `${t.alarms}: ${count}${waiting}`, to: `/project/${id}/live` })
  }
  for (const trouble of ['silent', 'neverHeard', 'partlyRead'] as const) {
    if (!devices?.[trouble]) continue
    const [first, ...others] = devices.first[trouble].map(({ shortname }) => shortname)
    const isOne = first !== undefined && others.length === 0
    const filter = isOne ? `?devices.q=${encodeURIComponent(first)}` : '?devices.sort=status'
    const text = `${t[trouble]}: ${isOne ? first : devices[trouble]}`
    marks.push({ sign: signOf(IconAntennaOff), text, to: `/project/edit/${id}${filter}` })
  }
  if (messages?.stillFailing) {
    const text = `${t.failing}: ${messages.stillFailing}`
    marks.push({ sign: signOf(IconMailX), text, to: `/project/${id}/live/notifications` })
  }
  return marks
}

/** What keeps an answer from being an all-clear. */
function doubtOf(overview: Overview, project: ProjectOverview, t: Texts): string | null {
  return project.unreadable ?? (overview.server?.recording === false ? t.notRecording : null)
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
      sign: signOf(IconTool),
      text: `${t.faults}: ${faults}`,
      to: `/project/edit/${projectId}`,
    })
  }
  const doubt = doubtOf(overview.data, project, t) ?? (checklist.error && t.setUpUnknown)
  const isFine = marks.length === 0 && !doubt && !faults && !checklist.isLoading
  return (
    <Group gap="md" style={{ rowGap: 2 }} fz="sm">
      {marks.map(({ sign, text, to }) => (
        <Anchor key={text} component={Link} to={to} fz="sm" c="inherit">
          <Group component="span" gap={4} wrap="nowrap">
            {sign}
            {text}
          </Group>
        </Anchor>
      ))}
      {doubt && <b>{translate(doubt)}</b>}
      {isFine && (
        <Group gap={4} c="dimmed" wrap="nowrap">
          {signOf(IconCheck)}
          {t.fine}
        </Group>
      )}
    </Group>
  )
}

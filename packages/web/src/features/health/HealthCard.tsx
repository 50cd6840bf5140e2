import { Anchor, Badge, Button, Group, Text } from '@mantine/core'
import type { ChecklistItem } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router-dom'
import { useProjectId } from '../../app/api.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { LoadError } from '../../ui/Loaded.tsx'
import { Card } from '../../ui/Section.tsx'
import HealthMarks from './HealthMarks.tsx'
import { useChecklist } from './reads.ts'
import { useTexts } from './texts.ts'

/** More would push the project's own form off the screen. */
const shownAtFirst = 3

function pathsOf(project: number, { mend: { id }, names: [first = ''] }: ChecklistItem) {
  const name = encodeURIComponent(first)
  return {
    smsSets: `/project/smssets/${project}`,
    alarms: `/project/alarms/${project}`,
    onCall: `/project/${project}/on-call`,
    server: `/project/${project}/live/explain?name=${name}`,
    display: `/project/${project}/display/edit/${id}`,
    pattern: `/project/${project}/display/pattern/${id}`,
    device: `/project/${project}/device/${id}/comfile`,
  }
}

function Mend({ item }: { item: ChecklistItem }): ReactNode {
  const { mends } = useTexts()
  const paths = pathsOf(useProjectId(), item)
  const { place } = item.mend
  if (place === 'status') {
    const focus = (): void => document.getElementById('new-status')?.focus()
    return (
      <Anchor component="button" fz="sm" underline="always" onClick={focus}>
        {mends.status}
      </Anchor>
    )
  }
  const isKnown = (one: string): one is keyof typeof paths => Object.hasOwn(paths, one)
  return (
    isKnown(place) && (
      <Anchor component={Link} to={paths[place]} fz="sm" underline="always">
        {mends[place]}
      </Anchor>
    )
  )
}

function Row({ item }: { item: ChecklistItem }): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const { isFault, text, cause, names, count, mend } = item
  const sentences = [
    translate(text),
    cause && translate(cause),
    mend.place === 'server' && t.gateway,
  ]
  return (
    <Group component="li" gap="sm" align="baseline" wrap="nowrap">
      <Badge color={isFault ? 'orange' : 'gray'} miw={84} flex="none">
        {isFault ? t.fault : t.note}
      </Badge>
      <Text size="sm" flex={1} style={{ overflowWrap: 'anywhere' }}>
        {sentences.filter(Boolean).join(' ')} <Mend item={item} />
        {names.length > 0 && (
          <Text component="span" display="block" size="xs" c="dimmed">
            {names.join(', ')} {count > names.length && t.more(count - names.length)}
          </Text>
        )}
      </Text>
    </Group>
  )
}

/** A project's alarms and silent devices, and what is wrong in its set-up. */
export default function HealthCard(): ReactNode {
  const t = useTexts()
  const projectId = useProjectId()
  const checklist = useChecklist(projectId)
  const [isWhole, setWhole] = useState(false)
  const { items = [], omitted = 0 } = checklist.data ?? {}
  const shown = isWhole ? items : items.slice(0, shownAtFirst)
  return (
    <Card title={t.health}>
      <HealthMarks projectId={projectId} />
      {checklist.error && <LoadError query={checklist} />}
      {shown.length > 0 && (
        <ul style={{ display: 'grid', gap: 8, margin: 0, padding: 0 }}>
          {shown.map((item) => (
            <Row key={JSON.stringify([item.text, item.cause, item.mend])} item={item} />
          ))}
        </ul>
      )}
      {shown.length < items.length && (
        <Button variant="subtle" size="xs" me="auto" onClick={() => setWhole(true)}>
          {t.all(items.length)}
        </Button>
      )}
      {isWhole && omitted > 0 && <Text size="sm">{t.omitted(omitted)}</Text>}
    </Card>
  )
}

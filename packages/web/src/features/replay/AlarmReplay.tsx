import { Group, Paper, Select, Stack, Text } from '@mantine/core'
import { type FieldErrors, splitVariableName } from '@velin/sdk'
import { type ReactNode, use, useId, useRef, useState } from 'react'
import { useSupports } from '../../app/api.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { LoadError } from '../../ui/Loaded.tsx'
import type { ListRow } from '../definitions/properties.ts'
import { InstancesContext } from './instances-context.ts'
import { mostSubjects, proposalOf, reachedBy, replayedKeys, type Settings } from './proposal.ts'
import { ReplayChart } from './ReplayChart.tsx'
import { useTexts } from './texts.ts'
import { useReplay } from './use-replay.ts'
import { useUnclearNumber } from './use-unclear-number.ts'

const mostNames = 5

interface AlarmReplayProps {
  /** As the server has it, without the list's unconfirmed changes. */
  row: ListRow
  typed: Settings
  errors: FieldErrors
}

const Remark = ({ children }: { children: ReactNode }): ReactNode => (
  <Text size="xs" c="dimmed">
    {children}
  </Text>
)

function Replay({ row, typed, errors }: AlarmReplayProps): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const instances = use(InstancesContext)
  const titleId = useId()
  const panel = useRef<HTMLDivElement>(null)
  const isUnclear = useUnclearNumber(panel)
  const [picked, pick] = useState<string | null>(null)

  const stored = { ...row, alarm: row.alarm ?? row.active }
  const changes = proposalOf(stored, typed)
  // Only a device can fill a placeholder in, and a replay counts suppressed alarms anyway.
  if (changes.suppressWhen?.includes('{')) delete changes.suppressWhen
  const { subjects: all, apart } = instances
    ? reachedBy(changes, { name: splitVariableName(row.variable).name, stored }, instances)
    : { subjects: [{ variable: row.variable, stored }], apart: [] }
  const subjects = all.slice(0, mostSubjects)
  const variables = subjects.map(({ variable }) => variable)

  function obstacleOf(): string | undefined {
    if (instances?.length === 0) return t.noInstances
    if (isUnclear) return t.unclear
    const fault = replayedKeys.map((key) => errors[key]).find(Boolean)
    if (fault) return t.invalid(translate(fault))
    return changes.expression?.includes('{') ? t.placeholder : undefined
  }
  const obstacle = obstacleOf()
  const proposal = obstacle ? undefined : changes
  const replay = useReplay(variables, proposal)
  const subject = subjects.find(({ variable }) => variable === picked) ?? subjects[0]
  const withSamples = replay.data?.alarms.find(({ samples }) => samples > 0)
  if (picked === null && withSamples) pick(withSamples.variable)

  function sentence(): ReactNode {
    if (obstacle || !subject) return obstacle
    if (replay.error) return <LoadError query={replay} title={t.failed} />
    return replay.data ? translate(replay.data.summary) : t.replaying
  }

  const names = apart.slice(0, mostNames).join(', ')
  return (
    <Paper ref={panel} component="section" aria-labelledby={titleId} withBorder p="sm">
      <Stack gap={6}>
        <Group justify="space-between" gap="xs">
          <Text id={titleId} size="sm" fw={650}>
            {t.title}
          </Text>
          {instances && subject && (
            <Select
              size="xs"
              w={260}
              searchable
              allowDeselect={false}
              aria-label={t.drawn}
              data={variables}
              value={subject.variable}
              onChange={pick}
            />
          )}
        </Group>
        {subject && <ReplayChart key={subject.variable} {...{ subject, proposal }} />}
        {/* Room for the usual answer, so that the form does not jump at every key. */}
        <Text component="div" size="sm" aria-live="polite" mih={picked ? '3lh' : undefined}>
          {sentence()}
        </Text>
        {replay.data?.warnings.map((warning) => (
          <Remark key={warning}>{translate(warning)}</Remark>
        ))}
        {apart.length > 0 && (
          <Remark>
            {t.apart(apart.length > mostNames ? t.andMore(names, apart.length - mostNames) : names)}
          </Remark>
        )}
        {all.length > mostSubjects && <Remark>{t.onlyFirst(mostSubjects)}</Remark>}
      </Stack>
    </Paper>
  )
}

/** What an alarm's typed settings would have done with its trend, or with those of a template's devices. */
export default function AlarmReplay(props: AlarmReplayProps): ReactNode {
  const t = useTexts()
  const canReplay = useSupports('alarms.replay')
  if (canReplay === undefined) return null
  return canReplay ? <Replay {...props} /> : <Remark>{t.cannot}</Remark>
}

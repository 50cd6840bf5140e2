import { Group, NativeSelect, SegmentedControl, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { useAction } from '../../ui/action.ts'
import { useAddress } from '../../ui/address.ts'
import { ActionAlert, Notice } from '../../ui/Notice.tsx'
import { RangePicker } from '../RangePicker.tsx'
import { useTimeChoice } from '../time-choice.ts'
import { TrendTable } from '../trend-table/TrendTable.tsx'
import { ChartTools } from './ChartTools.tsx'
import type { ChosenTrends, TrendSource } from './source.ts'
import { TrendPanel } from './TrendPanel.tsx'
import { mostTrends, TrendPicker } from './TrendPicker.tsx'
import { useTexts } from './texts.ts'
import { unreadParts } from './unread-parts.ts'

interface TrendsViewProps {
  source: TrendSource
  presets: { id: number; name: string; variables: string[] }[]
  /** Stands beside trends that were chosen one by one. */
  renderSave?(variables: string[]): ReactNode
}

function ChartOrTable({
  source,
  chosen,
}: {
  source: TrendSource
  chosen: ChosenTrends
}): ReactNode {
  const t = useTexts()
  const [params, setParams] = useAddress()
  const [choice, choose] = useTimeChoice('1h')
  const action = useAction()
  const unread = unreadParts(params)
  const view = params.get('view') === 'table' ? 'table' : 'chart'
  return (
    <>
      <Group gap="xs">
        <SegmentedControl
          aria-label={t.view}
          data={Object.entries(t.views).map(([value, label]) => ({ value, label }))}
          value={view}
          onChange={(value) => setParams({ view: value === 'table' ? value : null })}
        />
        <RangePicker choice={choice} onChoose={choose} reachesYears />
        {view === 'chart' && (
          <ChartTools source={source} chosen={chosen} choice={choice} action={action} />
        )}
      </Group>
      {unread.length > 0 && <Notice tone="warning">{t.unread(unread.join(', '))}</Notice>}
      <ActionAlert action={action} />
      {view === 'chart' ? (
        <TrendPanel source={source} chosen={chosen} choice={choice} onChoose={choose} />
      ) : (
        <TrendTable
          scope={source.scope}
          label={chosen.label}
          trends={chosen.filter}
          choice={choice}
          read={source.readTable}
          exportCsv={source.exportTable}
        />
      )}
    </>
  )
}

/** The trends or the preset that the address names, or else the first preset. */
export function TrendsView({ source, presets, renderSave }: TrendsViewProps): ReactNode {
  const t = useTexts()
  const [params, setParams] = useAddress()
  const presetId = params.get('preset')
  const named = [...new Set(params.getAll('trend').filter(Boolean))]
  const addressed = presetId === null ? presets[0] : presets.find(({ id }) => `${id}` === presetId)
  const preset = params.has('trend') ? undefined : addressed
  const variables = preset?.variables ?? named.slice(0, mostTrends)
  const chosen: ChosenTrends = preset
    ? { label: preset.name, filter: { preset: preset.id } }
    : { label: (variables.length === 1 && variables[0]) || t.trends, filter: { variables } }
  // An empty one stays in the address, or the first preset would come back.
  const choose = (trends: string[]): void =>
    setParams({ preset: null, trend: trends.length > 0 ? trends : '' })

  return (
    <Stack gap="sm">
      <Group gap="xs" align="flex-start">
        {presets.length > 0 && (
          <NativeSelect
            aria-label={t.preset}
            miw={200}
            data={[
              { value: '', label: t.ownChoice },
              ...presets.map(({ id, name }) => ({ value: String(id), label: name })),
            ]}
            value={preset?.id ?? ''}
            onChange={({ currentTarget: { value } }) =>
              value ? setParams({ preset: value, trend: null }) : choose([])
            }
          />
        )}
        <TrendPicker source={source} chosen={variables} onChange={choose} />
        {!preset && variables.length > 0 && renderSave?.(variables)}
      </Group>
      {presetId !== null && !addressed && <Notice tone="warning">{t.noPreset}</Notice>}
      {named.length > mostTrends && <Notice tone="warning">{t.tooMany(mostTrends)}</Notice>}
      {preset || variables.length > 0 ? (
        <ChartOrTable source={source} chosen={chosen} />
      ) : (
        <Text c="dimmed" ta="center" py="xl">
          {t.choose}
        </Text>
      )}
    </Stack>
  )
}

import { Chip, Divider, Group, Input } from '@mantine/core'
import { compareNames, type Preset } from '@velin/sdk'
import { fillMessage } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useProjectClient, useProjectQuery } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useAction } from '../../ui/action.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { useTexts } from './texts.ts'

type Membership = Preset & { holds: boolean }

/** The project's presets as switches that put a trend in and take it out. */
export function TrendPresets({ trendId }: { trendId: number }): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const api = useProjectClient()
  const action = useAction()
  const presets = useProjectQuery(['presets', 'of', trendId], async (api, request) => {
    const [holding, free] = await Promise.all([
      api.presets.listWithTrend({ trendId }, request),
      api.presets.listWithoutTrend({ trendId }, request),
    ])
    return [
      ...holding.map((preset) => ({ ...preset, holds: true })),
      ...free.map((preset) => ({ ...preset, holds: false })),
    ].sort((a, b) => compareNames(a.name, b.name))
  })

  async function toggle({ id, name, holds }: Membership): Promise<string> {
    await (holds ? api.presets.removeTrend : api.presets.addTrend)({ presetId: id, trendId })
    await presets.refetch()
    const message = holds ? messages.trendRemoved : messages.trendAdded
    return fillMessage(message, { id: trendId, preset: name })
  }

  return (
    <>
      <Divider />
      <Loaded query={presets}>
        {(list) => (
          <Input.Wrapper
            label={t.presets}
            labelElement="div"
            description={list.length > 0 ? t.presetsNote : t.noPresets}
          >
            <Group gap={6} mt={8} role="group" aria-label={t.presets}>
              {list.map((preset) => (
                <Chip
                  key={preset.id}
                  checked={preset.holds}
                  onChange={() => action.run(() => toggle(preset), { refresh: false })}
                >
                  {preset.name}
                </Chip>
              ))}
            </Group>
          </Input.Wrapper>
        )}
      </Loaded>
      <ActionAlert action={action} />
    </>
  )
}

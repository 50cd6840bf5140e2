import { Anchor, Button, Text } from '@mantine/core'
import type { Device } from '@velin/sdk'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useAction } from '../../ui/action.ts'
import { Loaded } from '../../ui/Loaded.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Card } from '../../ui/Section.tsx'
import { OverrideTable } from './OverrideTable.tsx'
import { useInstances, useTemplateRoute } from './reads.ts'
import { useTexts } from './texts.ts'
import { useReset } from './use-reset.ts'

/** On the page of a device that has a template: which one, and what the device overrides. */
export function DeviceTemplate({ device }: { device: Device }): ReactNode {
  const t = useTexts()
  const action = useAction()
  const reset = useReset(action)
  const query = useInstances(device.id)
  const route = useTemplateRoute(device.template ?? '')
  const differs = query.data?.some(({ overrides }) => overrides.length > 0)
  return (
    <Card
      title={t.overrides}
      actions={
        differs && (
          <Button size="xs" variant="default" onClick={() => reset([{ deviceId: device.id }])}>
            {t.resetAll}
          </Button>
        )
      }
    >
      <Text>
        {t.template}:{' '}
        <Anchor component={Link} to={route} fw={600} underline="always">
          {device.template}
        </Anchor>
      </Text>
      <ActionAlert action={action} />
      <Loaded query={query}>
        {([instance]) =>
          instance && differs ? (
            <OverrideTable instance={instance} onReset={reset} />
          ) : (
            <Text c="dimmed">{t.noOverrides}</Text>
          )
        }
      </Loaded>
    </Card>
  )
}

import { Anchor, Badge, Group } from '@mantine/core'
import type { Device } from '@velin/sdk'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { overrideCount, useInstances, useTemplateRoute } from './reads.ts'
import { useTexts } from './texts.ts'

/** In the list of devices: a device's template, and whether it departs from it. */
export default function TemplateCell({ device }: { device: Device }): ReactNode {
  const t = useTexts()
  const route = useTemplateRoute(device.template ?? '')
  const instance = useInstances().data?.find(({ id }) => id === device.id)
  const count = instance ? overrideCount(instance) : 0
  return (
    <Group gap="xs">
      <Anchor component={Link} to={route}>
        {device.template}
      </Anchor>
      {count > 0 && <Badge tt="none">{t.overrideCount(count)}</Badge>}
    </Group>
  )
}

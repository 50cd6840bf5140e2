import { Button } from '@mantine/core'
import { IconAlertTriangle } from '@tabler/icons-react'
import { nameKey } from '@velin/sdk'
import { devicesFor } from '@velin/sdk/internal'
import { type ReactNode, useContext, useMemo } from 'react'
import { defineTexts } from '../../../i18n/texts.ts'
import { EditedPattern } from '../../patterns/edited-pattern.ts'
import { withOwnDevice } from '../model/own-device.ts'
import { useDevices } from '../queries.ts'
import type { EditorHandle } from './use-editor.ts'

const useTexts = defineTexts({
  en: { fixed: (name: string) => `Every display is bound to ${name}. Use {device}` },
  cs: { fixed: (name) => `Na ${name} jsou navázány všechny obrazovky. Použít {device}` },
})

interface FixedDeviceProps {
  editor: EditorHandle
  /** The devices that the display is bound to. */
  devices: readonly string[]
}

/** Warns of a pattern that is bound to one of its own devices, which every instance would command. */
export function FixedDevice({ editor, devices }: FixedDeviceProps): ReactNode {
  const t = useTexts()
  const pattern = useContext(EditedPattern)
  const all = useDevices(pattern !== undefined).data
  const fixed = useMemo(() => {
    if (!pattern || !all) return undefined
    const bound = new Set(devices.map(nameKey))
    return devicesFor(pattern, all).find(({ shortname }) => bound.has(nameKey(shortname)))
  }, [pattern, all, devices])
  if (!fixed) return null
  return (
    <Button
      size="compact-xs"
      variant="light"
      color="orange"
      flex="none"
      leftSection={<IconAlertTriangle size={13} />}
      onClick={() => editor.edit(withOwnDevice(editor.draft, fixed))}
    >
      {t.fixed(fixed.shortname)}
    </Button>
  )
}

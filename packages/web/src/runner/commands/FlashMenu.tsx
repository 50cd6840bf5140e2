import { ActionIcon, Menu, Text } from '@mantine/core'
import { IconDeviceFloppy } from '@tabler/icons-react'
import { type ReactNode, useState } from 'react'
import { useTexts } from '../texts.ts'
import { useVisit } from '../visit.ts'
import { SendDialog } from './SendDialog.tsx'

/** Offers to save the devices that have the `saveToFlash` flag. */
export function FlashMenu(): ReactNode {
  const t = useTexts()
  const { api, project } = useVisit()
  const [device, setDevice] = useState<string>()
  if (project.flashDevices.length === 0 && !device) return null
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t.saveToFlash}
            title={t.saveToFlash}
          >
            <IconDeviceFloppy size={17} stroke={1.7} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown mah="60dvh" style={{ overflowY: 'auto' }}>
          <Menu.Label>{t.saveToFlash}</Menu.Label>
          {project.flashDevices.map((name) => (
            <Menu.Item key={name} onClick={() => setDevice(name)}>
              {name}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {device && (
        <SendDialog
          title={`${t.saveToFlash}: ${device}`}
          send={(stamp, request) => api.saveToFlash({ device, stamp }, request)}
          onClose={() => setDevice(undefined)}
        >
          <Text>{t.flashHint}</Text>
        </SendDialog>
      )}
    </>
  )
}

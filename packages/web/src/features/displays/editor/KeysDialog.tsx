import { Kbd, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Dialog } from '../../../ui/Dialog.tsx'
import classes from './editor.module.css'
import type { KindTool } from './kind-tools.ts'
import { useTexts } from './texts.ts'
import type { Tools } from './tools.ts'

interface KeysDialogProps {
  kindTools: KindTool[]
  tools: Tools
  onClose(): void
}

export function KeysDialog({ kindTools, tools, onClose }: KeysDialogProps): ReactNode {
  const t = useTexts()
  const labels: Record<string, string> = t.tool
  const entries = [
    ...Object.entries(t.otherKeys),
    ...kindTools.map(({ keys, label }) => [keys[0], label]),
    ...Object.entries(tools).map(([name, { keys }]) => [keys[0], labels[name]]),
  ]
  return (
    <Dialog onClose={onClose} title={t.keyboard} size="xl">
      <Text c="dimmed">{t.keysHint}</Text>
      <dl className={classes.keys}>
        {entries.map(([keys, meaning]) => (
          <div key={keys} className={classes.key}>
            <dt>{meaning}</dt>
            <dd>
              <Kbd size="xs">{keys}</Kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  )
}

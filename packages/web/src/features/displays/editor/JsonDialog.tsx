import { Button, Group, Stack, Textarea } from '@mantine/core'
import { readDisplayFile } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useCapabilities } from '../../../app/api.ts'
import { useTranslate } from '../../../i18n/sentences.ts'
import { Dialog, DialogCloseButton } from '../../../ui/Dialog.tsx'
import { LeaveGuard } from '../../../ui/LeaveGuard.tsx'
import { contentOf, draftOf } from '../model/draft.ts'
import { useTexts } from './texts.ts'
import type { EditorHandle } from './use-editor.ts'

const problemsShown = 5

/** The display as its file would hold it. The text passes the same checks as an upload. */
export function JsonDialog({
  editor,
  onClose,
}: {
  editor: EditorHandle
  onClose(): void
}): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const limits = useCapabilities()?.limits
  const [original] = useState(() => JSON.stringify(contentOf(editor.draft), null, 2))
  const [{ merges }] = useState(editor.draft)
  const [text, setText] = useState(original)
  const [problems, setProblems] = useState<string[]>([])

  function apply(): void {
    const file = { name: 'display.json', bytes: new TextEncoder().encode(text) }
    const reading = readDisplayFile(file, limits)
    if (!reading.ok) {
      const shown = reading.problems.slice(0, problemsShown)
      setProblems(
        shown.map(({ line, message }) => (line ? `${t.line(line)}: ` : '') + translate(message)),
      )
      return
    }
    const typed = draftOf({ ...contentOf(editor.draft), ...reading.value })
    editor.edit({ ...typed, merges }, { selection: new Set() })
    onClose()
  }

  return (
    <Dialog onClose={onClose} title={t.rawJson} size="xl">
      <Stack gap="sm">
        <Textarea
          aria-label={t.rawJson}
          data-autofocus
          spellCheck={false}
          wrap="off"
          value={text}
          error={problems.join('\n') || undefined}
          errorProps={{ style: { whiteSpace: 'pre-line' }, role: 'alert' }}
          styles={{
            input: { height: '60dvh', font: '12px/1.5 var(--mantine-font-family-monospace)' },
          }}
          onChange={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Group gap="xs">
          <Button onClick={apply} disabled={text === original}>
            {t.apply}
          </Button>
          <DialogCloseButton />
        </Group>
      </Stack>
      <LeaveGuard when={text !== original} />
    </Dialog>
  )
}

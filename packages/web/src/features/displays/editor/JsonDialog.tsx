import { Button, Group, Stack, Textarea } from '@mantine/core'
import { type ReactNode, useContext, useState } from 'react'
import { useCapabilities } from '../../../app/api.ts'
import { useTranslate } from '../../../i18n/sentences.ts'
import { defineTexts } from '../../../i18n/texts.ts'
import { Dialog, DialogCloseButton } from '../../../ui/Dialog.tsx'
import { LeaveGuard } from '../../../ui/LeaveGuard.tsx'
import { Notice } from '../../../ui/Notice.tsx'
import { EditedPattern } from '../../patterns/edited-pattern.ts'
import { contentOf } from '../model/draft.ts'
import { type RawNote, readRaw } from '../model/raw.ts'
import { useTexts } from './texts.ts'
import type { EditorHandle } from './use-editor.ts'

const problemsShown = 5

const useOwnTexts = defineTexts({
  en: {
    applyAnyway: 'Apply anyway',
    unused: (key: string) => `The editor does not set "${key}". Upload the file for that.`,
  },
  cs: {
    applyAnyway: 'Přesto použít',
    unused: (key) => `Editor „${key}“ nenastavuje. K tomu soubor nahrajte.`,
  },
})

/** The display as its file would hold it. The text passes the same checks as an upload. */
export function JsonDialog({
  editor,
  onClose,
}: {
  editor: EditorHandle
  onClose(): void
}): ReactNode {
  const t = useTexts()
  const own = useOwnTexts()
  const forEach = useContext(EditedPattern)?.forEach
  const translate = useTranslate()
  const limits = useCapabilities()?.limits
  const [original] = useState(() => JSON.stringify(contentOf(editor.draft), null, 2))
  const [{ merges }] = useState(editor.draft)
  const [text, setText] = useState(original)
  const [problems, setProblems] = useState<string[]>([])
  const [warned, setWarned] = useState<{ text: string; lines: string[] }>()
  const warnings = warned?.text === text ? warned.lines : []

  const lineOf = ({ line, message }: RawNote): string =>
    (line ? `${t.line(line)}: ` : '') + translate(message)

  function apply(): void {
    const reading = readRaw(text, editor.draft, { forEach, limits })
    if ('problems' in reading) {
      setProblems(reading.problems.slice(0, problemsShown).map(lineOf))
      return
    }
    setProblems([])
    const lines = [...reading.warnings.map(lineOf), ...reading.unused.map(own.unused)]
    if (lines.length > 0 && warnings.length === 0) {
      setWarned({ text, lines })
      return
    }
    editor.edit({ ...reading.draft, merges }, { selection: new Set() })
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
        {warnings.length > 0 && (
          <Notice tone="warning" role="alert" style={{ whiteSpace: 'pre-line' }}>
            {warnings.join('\n')}
          </Notice>
        )}
        <Group gap="xs">
          <Button onClick={apply} disabled={text === original}>
            {warnings.length > 0 ? own.applyAnyway : t.apply}
          </Button>
          <DialogCloseButton />
        </Group>
      </Stack>
      <LeaveGuard when={text !== original} />
    </Dialog>
  )
}

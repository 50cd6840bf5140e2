import { Group, Loader, ScrollArea, Stack, Text } from '@mantine/core'
import { formatEtalon } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useTranslate } from '../../i18n/sentences.ts'
import { DropZone } from '../../ui/DropZone.tsx'
import { Notice } from '../../ui/Notice.tsx'
import { RemovablePill } from '../../ui/RemovablePill.tsx'
import { NoticeList } from '../history/PlanView.tsx'
import type { ChosenFiles, FileCheck } from './chosen-files.ts'
import { useListTexts } from './list-texts.ts'
import { useTexts } from './texts.ts'

const mostProblems = 200

/** What the check of some device files found. */
export function FileVerdict({ check }: { check: FileCheck }): ReactNode {
  const t = useTexts()
  const listed = useListTexts()
  const translate = useTranslate()
  if (check.state === 'checking') return <Loader size="xs" />
  if (check.state === 'refused') return <Notice tone="error">{translate(check.message)}</Notice>
  if (check.state === 'problems') {
    const { problems } = check
    const shown = problems.slice(0, mostProblems).map((problem) => translate(problem))
    const rest = problems.length - mostProblems
    return (
      <Notice tone="error" title={t.problems(problems.length)}>
        <ScrollArea.Autosize mah={220} type="auto" viewportProps={{ tabIndex: 0 }}>
          <Text ff="monospace" fz="xs" lh={1.7} style={{ whiteSpace: 'pre-wrap' }}>
            {[...shown, ...(rest > 0 ? [t.andMore(rest)] : [])].join('\n')}
          </Text>
        </ScrollArea.Autosize>
      </Notice>
    )
  }
  if (check.state !== 'ready' || !check.contents) return null
  const { shortname, variableCount, etalon, warnings } = check.contents
  return (
    <>
      <Notice tone="success">
        {t.filesRead(shortname, variableCount)} · {listed.etalon} {formatEtalon(etalon)}
      </Notice>
      <NoticeList tone="warning" lines={warnings.map(translate)} />
    </>
  )
}

interface FilePickerProps {
  chosen: ChosenFiles
  onFiles(files: File[]): void
}

/** Takes a device's files, and says at once what is in them or what is wrong. */
export function FilePicker({ chosen, onFiles }: FilePickerProps): ReactNode {
  const t = useTexts()
  const { files } = chosen
  return (
    <Stack gap="xs">
      <DropZone label={t.files} accept=".com,.map,.comext" onFiles={onFiles} />
      <Group gap={6} mih={25}>
        {files.map((file) => (
          <RemovablePill
            key={file.name}
            size="md"
            name={file.name}
            onRemove={() => chosen.replace(files.filter((other) => other !== file))}
          />
        ))}
        {files.length === 0 && (
          <Text size="xs" c="dimmed">
            {t.filesRule}
          </Text>
        )}
      </Group>
      <FileVerdict check={chosen.check} />
    </Stack>
  )
}

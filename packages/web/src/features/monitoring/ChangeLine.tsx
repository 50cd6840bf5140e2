import { Anchor, Group, Text } from '@mantine/core'
import type { FieldChange } from '@velin/sdk'
import { fieldLabel, fieldValueText, historyAction } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useProjectId } from '../../app/api.ts'
import { useLanguage } from '../../i18n/language.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { TimeCell } from '../../live/cells.tsx'
import type { ChangeMark } from '../../live/trends/source.ts'
import { useChartTexts } from './chart-texts.ts'

const mostLines = 5

/** A change of configuration under a chart: who made it, and what it did to the chart's trends. */
export function ChangeLine({ change }: { change: ChangeMark }): ReactNode {
  const t = useChartTexts()
  const language = useLanguage()
  const translate = useTranslate()
  const projectId = useProjectId()
  const { revision, time, author, summary, message, fields, omitted } = change
  const rest = fields.slice(mostLines).length + omitted

  function textOf(line: FieldChange): string {
    if (!line.field) return `${line.part}: ${line.action === 'add' ? t.added : t.removed}`
    const values = [line.before, line.after].map((value) => fieldValueText(line, value, language))
    return `${fieldLabel(line)}: ${values.join(' → ')}`
  }

  return (
    <>
      <Group gap="0 12px">
        <TimeCell time={time} />
        <b>{author}</b>
        <span>{message ?? translate(historyAction(summary))}</span>
        <Anchor component={Link} to={`/project/history/${projectId}/${revision}`} fz="sm">
          {t.revision(revision)}
        </Anchor>
      </Group>
      <Text fz="xs" c="dimmed" style={{ whiteSpace: 'pre-line' }}>
        {[...fields.slice(0, mostLines).map(textOf), ...(rest > 0 ? [t.more(rest)] : [])].join(
          '\n',
        )}
      </Text>
    </>
  )
}

import { Anchor, Code, Stack, Text } from '@mantine/core'
import type { Diagnosis, Finding, Mend } from '@velin/sdk'
import {
  diagnosisHeadline,
  findingText,
  isTrouble,
  mendCommand,
  mendText,
} from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useTranslate } from '../../../i18n/sentences.ts'
import { formatZoned } from '../../../i18n/zoned-time.ts'
import { Notice } from '../../../ui/Notice.tsx'
import { mendPath, revisionPath } from './links.ts'
import { useTexts } from './texts.ts'

function MendLine({ mend, of }: { mend: Mend; of: Diagnosis }): ReactNode {
  const translate = useTranslate()
  const text = mendText(mend)
  const path = mendPath(mend, of)
  if (!text) return null
  return (
    <div>
      {path ? (
        <Anchor component={Link} to={path} inherit underline="always">
          {translate(text)}
        </Anchor>
      ) : (
        translate(text)
      )}
      : <Code style={{ userSelect: 'all' }}>{mendCommand(mend, of)}</Code>
    </div>
  )
}

function FindingNote({ finding, of }: { finding: Finding; of: Diagnosis }): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const { kind, mends, by } = finding
  const text = translate(findingText(finding, formatZoned))
  const revision = mends.some((mend) => mend.revision === by?.revision) ? undefined : by?.revision
  if (kind === 'healthy' || kind === 'computed') return <Text size="sm">{text}</Text>
  return (
    <Notice tone={isTrouble(finding) ? 'warning' : 'info'} role="note">
      <Stack gap={6} align="flex-start">
        <div>{text}</div>
        {revision !== undefined && (
          <Anchor component={Link} to={revisionPath(of, revision)} inherit underline="always">
            {t.revision(revision)}
          </Anchor>
        )}
        {mends.map((mend) => (
          <MendLine key={JSON.stringify(mend)} mend={mend} of={of} />
        ))}
      </Stack>
    </Notice>
  )
}

/** How a device is, what the evidence shows, and what would mend it. */
export function Findings({ diagnosis }: { diagnosis: Diagnosis }): ReactNode {
  const translate = useTranslate()
  return (
    <>
      <Text size="sm" fw={600}>
        {translate(diagnosisHeadline(diagnosis, formatZoned))}
      </Text>
      {diagnosis.findings.map((finding, at) => (
        <FindingNote key={at} finding={finding} of={diagnosis} />
      ))}
    </>
  )
}

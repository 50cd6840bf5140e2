import type { Diagnosis, Finding } from '@velin/sdk'
import {
  aboutTimeline,
  diagnosisHeadline,
  findingText,
  isTrouble,
  mendCommand,
  mendText,
  type TimeWording,
} from '@velin/sdk/internal'
import type { Notice } from '../page.ts'

/** Without colour, the mark tells trouble from the rest. */
export interface Remark extends Notice {
  mark?: string
}

function toneOf(finding: Finding): Notice['tone'] {
  if (!isTrouble(finding)) return undefined
  return finding.to ? 'warning' : 'bad'
}

/** How the device is, and what the evidence shows, each with what would mend it. */
export function findingsOf(
  diagnosis: Diagnosis,
  at: TimeWording,
  { withCommands = false } = {},
): Remark[] {
  function mendsOf({ mends }: Finding): Remark[] {
    const known = mends.filter(({ action }) => action !== undefined)
    if (withCommands) {
      return known.map((mend) => ({
        mark: '→',
        text: `${mendText(mend)}: ${mendCommand(mend, diagnosis)}`,
      }))
    }
    return known.length > 0 ? [{ mark: '→', text: `m: ${known.map(mendText).join(' · ')}` }] : []
  }
  return [
    { text: diagnosisHeadline(diagnosis, at) },
    ...diagnosis.findings.flatMap((finding) => [
      {
        mark: isTrouble(finding) ? '!' : '·',
        text: findingText(finding, at),
        tone: toneOf(finding),
      },
      ...mendsOf(finding),
    ]),
    ...(diagnosis.isCut ? [{ text: aboutTimeline.isCut(), tone: 'muted' as const }] : []),
  ]
}

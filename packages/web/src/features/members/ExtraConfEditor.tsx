import { List, Paper, SimpleGrid, Stack, Textarea, Title } from '@mantine/core'
import {
  type ExtraConf,
  extraConfWarnings,
  parseExtraConf,
  printExtraConf,
  validateExtraConf,
} from '@velin/sdk'
import { boundErrors } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useTranslate } from '../../i18n/sentences.ts'
import { Notice } from '../../ui/Notice.tsx'
import { ExtraConfPicker } from './ExtraConfPicker.tsx'
import { type Targets, useTargets } from './extra-conf-targets.ts'
import { useTexts } from './texts.ts'

/** What an extraConf lets a user see, in words, and which of its names match nothing. */
function InWords({ conf, targets }: { conf: ExtraConf; targets: Targets }): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const stations = conf.stations?.map(({ name, objects }) => {
    if (!objects) return t.seesStation(name)
    return objects.length > 0 ? t.seesObjects(name, objects.join(', ')) : t.seesNoObjects(name)
  })
  const names = targets.displays
    .filter(({ id }) => conf.displays?.includes(String(id)))
    .map(({ name, active }) => (active ? name : t.inactive(name)))
  const chosenDisplays = names.length > 0 ? t.seesDisplays(names.join(', ')) : t.seesNoDisplays
  const lines = new Set([
    ...(stations ?? [t.seesAllStations]),
    conf.displays ? chosenDisplays : t.seesAllDisplays,
  ])
  const displayIds = targets.displays.map(({ id }) => id)
  const warnings = extraConfWarnings(conf, { stations: targets.stations, displayIds })

  return (
    <>
      <Paper bg="var(--velin-subtle)" p="sm" aria-live="polite">
        <Title order={3} mb={4}>
          {t.willSee}
        </Title>
        <List aria-label={t.willSee} ps="lg">
          {[...lines].map((line) => (
            <List.Item key={line}>{line}</List.Item>
          ))}
        </List>
      </Paper>
      {warnings.length > 0 && <Notice tone="warning">{warnings.map(translate).join(' ')}</Notice>}
    </>
  )
}

export interface ExtraConfEditorProps {
  value: string
  onChange(value: string): void
}

/** An extraConf as text and as a picker. The text is the truth, and the picker rewrites it. */
export default function ExtraConfEditor({ value, onChange }: ExtraConfEditorProps): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const refusal =
    validateExtraConf({ extraConf: value }).extraConf ?? boundErrors({ extraConf: value }).extraConf
  const conf = refusal ? undefined : parseExtraConf(value)
  const targets = useTargets(conf)

  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" mih={260}>
      <Stack gap="sm">
        <Textarea
          label={t.extraConf}
          description={t.format}
          placeholder={t.everything}
          rows={3}
          spellCheck={false}
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
          value={value}
          error={refusal && translate(refusal)}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
        {conf && targets && <InWords conf={conf} targets={targets} />}
      </Stack>
      {conf && targets && (
        <ExtraConfPicker
          conf={conf}
          targets={targets}
          onChange={(next) => onChange(printExtraConf(next))}
        />
      )}
    </SimpleGrid>
  )
}

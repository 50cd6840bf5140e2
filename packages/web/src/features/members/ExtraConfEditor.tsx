import { Autocomplete, List, Paper, SimpleGrid, Stack, Textarea, Title } from '@mantine/core'
import {
  compareNames,
  type ExtraConf,
  extraConfWarnings,
  parseExtraConf,
  printExtraConf,
  validateExtraConf,
} from '@velin/sdk'
import {
  boundErrors,
  fewNames,
  labelTexts,
  memberVisibility,
  selectedStations,
  selectorFaults,
  selectorRule,
} from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useSupports } from '../../app/api.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { Notice } from '../../ui/Notice.tsx'
import { ExtraConfPicker } from './ExtraConfPicker.tsx'
import { type Targets, useTargets } from './extra-conf-targets.ts'
import { useTexts } from './texts.ts'

interface InWordsProps {
  conf: ExtraConf
  selector: string
  targets: Targets
}

/** What an extraConf and a selector let a user see, in words, and which names match nothing. */
function InWords({ conf, selector, targets }: InWordsProps): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const selected = selectedStations(selector.trim(), targets.devices)
  const isSelected = memberVisibility('', selected).station
  const unnamed = selected ? t.seesSelected(selected.length, fewNames(selected)) : t.seesAllStations
  const stations = conf.stations
    ?.filter(({ name }) => isSelected(name))
    .map(({ name, objects }) => {
      if (!objects) return t.seesStation(name)
      return objects.length > 0 ? t.seesObjects(name, objects.join(', ')) : t.seesNoObjects(name)
    })
  const names = targets.displays
    .filter(({ id }) => conf.displays?.includes(String(id)))
    .map(({ name, active }) => (active ? name : t.inactive(name)))
  const chosenDisplays = names.length > 0 ? t.seesDisplays(names.join(', ')) : t.seesNoDisplays
  const lines = new Set([
    ...((stations ?? selected)?.length === 0 ? [t.seesNoStations] : (stations ?? [unnamed])),
    conf.displays ? chosenDisplays : t.seesAllDisplays,
    ...((stations || selected) && targets.displays.some(({ instance }) => instance)
      ? [t.seesOwnInstances]
      : []),
  ])
  const displayIds = targets.displays.map(({ id }) => id)
  const warnings = [
    ...extraConfWarnings(conf, { stations: targets.stations, displayIds }),
    ...selectorFaults({ extraConf: printExtraConf(conf), selector }, targets.devices),
  ]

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
  selector: string
  onSelectorChange(selector: string): void
}

/** An extraConf as text and as a picker. The text is the truth, and the picker rewrites it. */
export default function ExtraConfEditor(props: ExtraConfEditorProps): ReactNode {
  const { value, onChange, selector, onSelectorChange } = props
  const t = useTexts()
  const translate = useTranslate()
  const refusal =
    validateExtraConf({ extraConf: value }).extraConf ?? boundErrors({ extraConf: value }).extraConf
  const conf = refusal ? undefined : parseExtraConf(value)
  const targets = useTargets(conf)
  const hasSelectors = useSupports('members.edit')
  const selectorFault = selectorRule(selector)
  const labels = new Set(targets?.devices.flatMap((device) => labelTexts(device.labels)))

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
        {hasSelectors && (
          <Autocomplete
            label={t.selector}
            description={t.selectorHint}
            placeholder={t.anyLabels}
            limit={20}
            data={[...labels].sort(compareNames)}
            value={selector}
            error={selectorFault && translate(selectorFault)}
            onChange={onSelectorChange}
          />
        )}
        {conf && targets && !selectorFault && (
          <InWords conf={conf} selector={selector} targets={targets} />
        )}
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

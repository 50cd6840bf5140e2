import { Autocomplete, SegmentedControl, Select, TagsInput, Text } from '@mantine/core'
import type { Device, DisplaySource } from '@velin/sdk'
import { labelTexts } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { filterOptions } from '../../../ui/search.ts'
import { useTemplates } from '../../templates/reads.ts'
import { useTexts } from './texts.ts'

const kinds = ['device', 'template', 'overview'] as const

/** All that was chosen, so that a look at another kind loses none of it. */
export interface Choice {
  kind: (typeof kinds)[number]
  device: string | null
  template: string | null
  selector: string
  groupBy: string | null
  values: string[]
}

export function firstChoice(devices: Device[]): Choice {
  const template = devices.find((one) => one.template)?.template ?? null
  const device = devices[0]?.shortname ?? null
  const kind = template ? 'template' : 'device'
  return { kind, device, template, selector: '', groupBy: null, values: [] }
}

export function sourceOf(choice: Choice): DisplaySource | null {
  const { kind, device, template, selector, groupBy, values } = choice
  if (kind === 'device') return device ? { device } : null
  if (kind === 'template') return template ? { template } : null
  return { selector, values, groupBy: groupBy ?? undefined }
}

interface SourceFieldsProps {
  devices: Device[]
  choice: Choice
  onChange(choice: Choice): void
}

const searching = { limit: 100, filter: filterOptions }

export function SourceFields({ devices, choice, onChange }: SourceFieldsProps): ReactNode {
  const t = useTexts()
  const templates = useTemplates().data?.map(({ name }) => name) ?? []
  const labels = [...new Set(devices.flatMap((one) => labelTexts(one.labels)))].sort()
  const keys = [...new Set(devices.flatMap((one) => Object.keys(one.labels ?? {})))].sort()
  const bound = <Key extends keyof Choice>(key: Key) => ({
    value: choice[key],
    onChange: (value: Choice[Key]) => onChange({ ...choice, [key]: value }),
  })
  const one = { ...searching, searchable: true, nothingFoundMessage: t.nothingFound }
  const offered = kinds.filter(
    (kind) => kind !== 'template' || templates.length > 0 || choice.template,
  )
  return (
    <>
      <SegmentedControl
        aria-label={t.from}
        size="xs"
        data={offered.map((value) => ({ value, label: t.sources[value] }))}
        value={choice.kind}
        onChange={(value) =>
          onChange({ ...choice, kind: kinds.find((kind) => kind === value) ?? choice.kind })
        }
      />
      <Text size="sm" c="dimmed">
        {t.about[choice.kind]} {t.drawn}
      </Text>
      {choice.kind === 'device' && (
        <Select
          {...one}
          {...bound('device')}
          label={t.device}
          allowDeselect={false}
          onFocus={({ currentTarget }) => currentTarget.select()}
          data={devices.map(({ shortname, longname }) => ({
            value: shortname,
            label: longname && longname !== shortname ? `${shortname} · ${longname}` : shortname,
          }))}
        />
      )}
      {choice.kind === 'template' && (
        <Select
          {...one}
          {...bound('template')}
          label={t.template}
          allowDeselect={false}
          data={templates}
        />
      )}
      {choice.kind === 'overview' && (
        <>
          {labels.length > 0 && (
            <>
              <Autocomplete
                {...searching}
                {...bound('selector')}
                label={t.selector}
                description={t.selectorHint}
                placeholder={t.everyDevice}
                data={labels}
              />
              <Select {...one} {...bound('groupBy')} label={t.groupBy} clearable data={keys} />
            </>
          )}
          <TagsInput {...bound('values')} label={t.values} description={t.valuesHint} />
        </>
      )}
    </>
  )
}

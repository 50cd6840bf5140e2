import { Select, TextInput } from '@mantine/core'
import { IconSearch, IconX } from '@tabler/icons-react'
import { type Preset, type TrendDefinition, validatePreset } from '@velin/sdk'
import { searchKey } from '@velin/sdk/internal'
import { type ReactNode, useMemo, useState } from 'react'
import { useProjectClient, useProjectQuery } from '../../app/api.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { Dialog, DialogCloseButton } from '../../ui/Dialog.tsx'
import { EditForm, type Saved } from '../../ui/EditForm.tsx'
import { useForm } from '../../ui/form-state.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { matcherOf } from '../../ui/search.ts'
import { DataTable } from '../../ui/table/DataTable.tsx'
import { InstanceNotice } from '../patterns/InstanceNotice.tsx'
import { useTexts } from './texts.ts'

interface PresetValues {
  name: string
  /** The Codes of its trends. */
  trends: number[]
}

const mostOffered = 50

function savedOf({ name, trends, version }: Preset): Saved<PresetValues> {
  return { values: { name, trends: trends.map(({ id }) => id) }, version }
}

function TrendPicker(props: { trends: TrendDefinition[]; onPick(id: number): void }): ReactNode {
  const t = useTexts()
  const [search, setSearch] = useState('')
  const options = useMemo(
    () =>
      props.trends.map(({ id, fullVariable, shortUserDesc, longUserDesc }) => {
        const label = [fullVariable, shortUserDesc || longUserDesc].filter(Boolean).join(' · ')
        return { value: String(id), label, key: searchKey(label) }
      }),
    [props.trends],
  )
  const matches = matcherOf(search)
  return (
    <Select
      searchable
      label={t.addTrend}
      placeholder={t.findTrend}
      nothingFoundMessage={t.noTrendFound}
      leftSection={<IconSearch size={16} />}
      data={options.filter(({ key }) => matches(key)).slice(0, mostOffered)}
      filter={(offered) => offered.options}
      value={null}
      searchValue={search}
      onSearchChange={setSearch}
      onChange={(id) => {
        props.onPick(Number(id))
        setSearch('')
      }}
    />
  )
}

function PresetForm({ preset }: { preset: Preset }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const api = useProjectClient()
  const { id } = preset
  const form = useForm(savedOf(preset).values, validatePreset)
  const chosen = form.values.trends
  const all = useProjectQuery(['trends'], (api, request) => api.definitions.listTrends({}, request))
  const { held, free } = useMemo(() => {
    const known = new Map([...preset.trends, ...(all.data ?? [])].map((row) => [row.id, row]))
    return {
      held: chosen.flatMap((code) => known.get(code) ?? []),
      free: all.data?.filter((row) => row.active && !chosen.includes(row.id)) ?? [],
    }
  }, [preset, all.data, chosen])

  async function save({ name, trends }: PresetValues, version?: string): Promise<string> {
    const before = savedOf(await api.presets.get({ id })).values.trends
    const trendsToRemove = before.filter((code) => !trends.includes(code))
    await api.presets.edit({ id, name, trendsToRemove, version })
    for (const trendId of trends.filter((code) => !before.includes(code))) {
      await api.presets.addTrend({ presetId: id, trendId })
    }
    return messages.presetUpdated
  }

  return (
    <EditForm
      form={form}
      saved={savedOf(preset)}
      reload={() => api.presets.get({ id }).then(savedOf)}
      labels={{ name: words.name, trends: t.trends }}
      submitLabel={words.save}
      onSave={save}
      buttons={<DialogCloseButton />}
    >
      {preset.instance && <InstanceNotice kind="preset" instance={preset.instance} />}
      <TextInput label={words.name} data-autofocus {...form.getInputProps('name')} />
      <TrendPicker
        trends={free}
        onPick={(code) => form.setFieldValue('trends', [...chosen, code])}
      />
      <DataTable
        transient
        filterable={false}
        label={t.trends}
        query={{ data: held }}
        pageSize={10}
        rowKey={(row) => row.id}
        empty={t.noTrends}
        columns={[
          { key: 'code', header: t.code, value: (row) => row.id },
          { key: 'variable', header: t.variable, mono: true, value: (row) => row.fullVariable },
          { key: 'short', header: t.userDescription, value: (row) => row.shortUserDesc },
          { key: 'long', header: words.description, value: (row) => row.longUserDesc },
        ]}
        actions={(row) => (
          <IconButton
            icon={IconX}
            label={t.remove(row.fullVariable)}
            danger
            onClick={() =>
              form.setFieldValue(
                'trends',
                chosen.filter((code) => code !== row.id),
              )
            }
          />
        )}
      />
    </EditForm>
  )
}

/** Renames a preset, and adds and removes its trends. */
export function PresetDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const t = useTexts()
  const preset = useProjectQuery(['presets', id], (api, request) =>
    api.presets.get({ id }, request),
  )
  return (
    <Dialog size="xl" title={t.editTitle} onClose={onClose}>
      <Loaded query={preset}>{(data) => <PresetForm preset={data} />}</Loaded>
    </Dialog>
  )
}

import { Group, Select } from '@mantine/core'
import { IconChartLine } from '@tabler/icons-react'
import { nameKey } from '@velin/sdk'
import { defaultGraphMinutes } from '@velin/sdk/internal'
import { type ReactNode, useContext } from 'react'
import { useProjectQuery } from '../../../../app/api.ts'
import { presetsRead } from '../../../../app/reads.ts'
import { defineTexts } from '../../../../i18n/texts.ts'
import { RemovablePill } from '../../../../ui/RemovablePill.tsx'
import { EditedPattern } from '../../../patterns/edited-pattern.ts'
import type { BindingProps, ElementTool } from '../element-tool.ts'
import { NumberField } from '../fields.tsx'
import { useTexts as useEditorTexts } from '../texts.ts'
import { VariablePicker } from '../VariablePicker.tsx'

const useTexts = defineTexts({
  en: {
    property: { preset: 'Preset', minutes: 'Minutes shown' },
    addTrend: 'Or add trends one by one',
    noSuchPreset: (name: string) => `The project has no preset "${name}".`,
  },
  cs: {
    property: { preset: 'Předvolba', minutes: 'Zobrazené minuty' },
    addTrend: 'Nebo přidejte jednotlivé trendy',
    noSuchPreset: (name) => `Projekt nemá předvolbu „${name}“.`,
  },
})

function Fields({ properties, devices, missing }: BindingProps): ReactNode {
  const t = useTexts()
  const { noSuchVariable } = useEditorTexts()
  const { common, set, inputs } = properties
  const { number } = inputs(t.property)
  const stored = useProjectQuery(...presetsRead).data
  const general = useContext(EditedPattern)?.presets.map((name) => ({ id: 0, name })) ?? []
  const presets = stored && [...general, ...stored]
  const preset = common('preset') ?? ''
  const known = presets?.find(
    ({ id, name }) => id === preset || nameKey(name) === nameKey(String(preset)),
  )
  const variables = common('variables') ?? []
  const setVariables = (names: string[]): void =>
    set({ preset: undefined, variables: names.length > 0 ? [...new Set(names)] : undefined })
  return (
    <>
      <Select
        size="xs"
        label={t.property.preset}
        data={presets?.map(({ name }) => name)}
        searchable
        value={known?.name ?? null}
        error={presets && preset !== '' && !known && t.noSuchPreset(String(preset))}
        onChange={(name) => set({ preset: name ?? undefined, variables: undefined })}
      />
      <VariablePicker
        trendsOnly
        label={t.addTrend}
        value={undefined}
        devices={devices}
        onChange={(name) => name && setVariables([...variables, name])}
      />
      <Group gap={4}>
        {[...new Set(variables)].map((name) => (
          <RemovablePill
            key={name}
            name={name}
            onRemove={() => setVariables(variables.filter((other) => other !== name))}
            td={missing.has(nameKey(name)) ? 'line-through' : undefined}
            title={missing.has(nameKey(name)) ? noSuchVariable : name}
          />
        ))}
      </Group>
      <NumberField placeholder={String(defaultGraphMinutes)} {...number('minutes')} min={1} />
    </>
  )
}

export const graph: ElementTool = {
  icon: IconChartLine,
  key: 'G',
  labels: {
    en: { name: 'Graph', add: 'Add a graph' },
    cs: { name: 'Graf', add: 'Přidat graf' },
  },
  fresh: () => ({}),
  Fields,
}

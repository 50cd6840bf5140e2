import { Checkbox, type ComboboxItem, MultiSelect, Stack, Title } from '@mantine/core'
import { type ExtraConf, nameKey, type StationAccess } from '@velin/sdk'
import { byNameKey } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import type { Targets } from './extra-conf-targets.ts'
import { useTexts } from './texts.ts'

interface ChoiceProps {
  label: string
  /** What choosing nothing means. */
  placeholder: string
  options: ComboboxItem[]
  chosen: string[]
  onChange(chosen: string[]): void
}

/** Chooses several. A name typed in another case counts as its option, and an unknown one is kept. */
function Choice({ label, placeholder, options, chosen, onChange }: ChoiceProps): ReactNode {
  const known = byNameKey(options, ({ value }) => value)
  return (
    <MultiSelect
      aria-label={label}
      placeholder={chosen.length === 0 ? placeholder : undefined}
      data={options}
      value={[...new Set(chosen.map((name) => known.get(nameKey(name))?.value ?? name))]}
      onChange={onChange}
      limit={100}
      searchable
      hidePickedOptions
    />
  )
}

const optionsOf = (names: string[]): ComboboxItem[] =>
  names.map((value) => ({ value, label: value }))

interface PickerProps {
  conf: ExtraConf
  targets: Targets
  onChange(conf: ExtraConf): void
}

export function ExtraConfPicker({ conf, targets, onChange }: PickerProps): ReactNode {
  const t = useTexts()
  const stations = conf.stations ?? []
  const inProject = byNameKey(targets.stations, ({ name }) => name)

  function chooseStations(names: string[]): void {
    const before = byNameKey(stations, ({ name }) => name)
    const next = names.map((name) => before.get(nameKey(name)) ?? { name, objects: null })
    onChange({ ...conf, stations: next.length > 0 ? next : null })
  }

  function setObjects(station: StationAccess, objects: string[] | null): void {
    const next = stations.map((each) => (each === station ? { ...each, objects } : each))
    onChange({ ...conf, stations: next })
  }

  return (
    <Stack gap="xs">
      <Title order={3}>{t.stations}</Title>
      <Choice
        label={t.stations}
        placeholder={t.allStations}
        options={optionsOf(targets.stations.map(({ name }) => name))}
        chosen={stations.map(({ name }) => name)}
        onChange={chooseStations}
      />
      {[...byNameKey(stations, ({ name }) => name)].map(([key, station]) => (
        <Stack key={key} gap={6}>
          <Checkbox
            label={t.allObjects(station.name)}
            checked={!station.objects}
            onChange={() => setObjects(station, station.objects ? null : [])}
          />
          {station.objects && (
            <Choice
              label={t.objectsOf(station.name)}
              placeholder={t.noObjects}
              options={optionsOf(inProject.get(key)?.objects ?? [])}
              chosen={station.objects}
              onChange={(objects) => setObjects(station, objects)}
            />
          )}
        </Stack>
      ))}
      <Title order={3} mt="xs">
        {t.displays}
      </Title>
      <Checkbox
        label={t.allDisplays}
        checked={!conf.displays}
        onChange={() => onChange({ ...conf, displays: conf.displays ? null : [] })}
      />
      {conf.displays && (
        <Choice
          label={t.displays}
          placeholder={t.noDisplays}
          options={targets.displays.map(({ id, name }) => ({ value: String(id), label: name }))}
          chosen={conf.displays}
          onChange={(displays) => onChange({ ...conf, displays })}
        />
      )}
    </Stack>
  )
}

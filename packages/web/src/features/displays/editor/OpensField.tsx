import { Select } from '@mantine/core'
import { nameKey } from '@velin/sdk'
import { byNameKey, linkOf } from '@velin/sdk/internal'
import { type ReactNode, useContext, useMemo } from 'react'
import { useProjectQuery, useSupports } from '../../../app/api.ts'
import { displaysRead } from '../../../app/reads.ts'
import { defineTexts } from '../../../i18n/texts.ts'
import { filterOptions } from '../../../ui/search.ts'
import { EditedPattern } from '../../patterns/edited-pattern.ts'
import { usePatterns } from '../../patterns/reads.ts'
import type { BindingProps } from './element-tool.ts'

const useTexts = defineTexts({
  en: {
    opens: 'Opens the display',
    none: 'No display',
    clear: 'Remove the link',
    nothingFound: 'No display matches.',
    sameDevice: 'of the same device',
    broken: (name: string) =>
      `The project has no display "${name}", so users do not get this link.`,
    inactive: 'That display is inactive, so users do not get this link.',
    unsupported: 'This server does not know links.',
  },
  cs: {
    opens: 'Otevírá obrazovku',
    none: 'Žádná obrazovka',
    clear: 'Odebrat odkaz',
    nothingFound: 'Žádná obrazovka neodpovídá.',
    sameDevice: 'téhož zařízení',
    broken: (name) => `Projekt nemá obrazovku „${name}“, a tak uživatelé tento odkaz neuvidí.`,
    inactive: 'Tato obrazovka je neaktivní, a tak uživatelé odkaz neuvidí.',
    unsupported: 'Tento server odkazy nezná.',
  },
})

const mostShown = 50

interface Target {
  value: string
  label: string
  active: boolean
}

/** The project's displays, and before them in a pattern the other patterns of its template. */
function useTargets(): Map<string, Target> | undefined {
  const { sameDevice } = useTexts()
  const forEach = useContext(EditedPattern)?.forEach
  const displays = useProjectQuery(...displaysRead).data
  const patterns = usePatterns().data
  return useMemo(() => {
    if (!displays) return undefined
    const general = (patterns?.displays ?? [])
      .filter((pattern) => pattern.forEach === forEach)
      .map(({ name }) => ({ value: name, label: `${name} · ${sameDevice}`, active: true }))
    const stored = displays.map(({ name, title, active }) => {
      return { value: name, label: title && title !== name ? `${name} · ${title}` : name, active }
    })
    return byNameKey([...general, ...stored], ({ value }) => value)
  }, [displays, patterns, forEach, sameDevice])
}

/** The display that an element leads to. */
export function OpensField({ properties }: BindingProps): ReactNode {
  const t = useTexts()
  const isPattern = useContext(EditedPattern) !== undefined
  const isOlderServer = useSupports('displays.map') === false
  const targets = useTargets()
  const { label, value, placeholder, onChange } = properties
    .inputs({ opens: t.opens })
    .text('opens')
  const name = linkOf({ opens: value })
  const target = name ? targets?.get(nameKey(name)) : undefined
  // What a placeholder names differs from one instance to the next.
  const isBroken = name && targets && !target && !(isPattern && name.includes('{'))
  const unknown = target ? undefined : name
  const options = useMemo(() => {
    const known = [...(targets?.values() ?? [])].map(({ value, label }) => ({ value, label }))
    return unknown ? [{ value: unknown, label: unknown }, ...known] : known
  }, [targets, unknown])
  return (
    <Select
      size="xs"
      label={label}
      placeholder={placeholder ?? t.none}
      data={options}
      value={target?.value ?? name ?? null}
      onChange={(next) => onChange(next ?? undefined)}
      searchable
      selectFirstOptionOnChange
      filter={filterOptions}
      limit={mostShown}
      nothingFoundMessage={t.nothingFound}
      allowDeselect={false}
      clearable
      clearButtonProps={{ 'aria-label': t.clear, 'aria-hidden': false, tabIndex: 0 }}
      disabled={isOlderServer && !name}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      description={isOlderServer ? t.unsupported : target?.active === false && t.inactive}
      error={isBroken && t.broken(name)}
    />
  )
}

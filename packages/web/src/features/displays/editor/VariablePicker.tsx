import { Combobox, Text, TextInput, useCombobox } from '@mantine/core'
import { IconChevronRight, IconSearch } from '@tabler/icons-react'
import { type DeviceVariable, nameKey, splitVariableName } from '@velin/sdk'
import { searchKey } from '@velin/sdk/internal'
import { type ReactNode, useContext, useMemo, useState } from 'react'
import { matcherOf } from '../../../ui/search.ts'
import { EditedPattern, thisDevice } from '../../patterns/edited-pattern.ts'
import { useDevices, useVariablesOf } from '../queries.ts'
import { useTexts } from './texts.ts'

interface VariablePickerProps {
  label: string
  value: string | undefined
  placeholder?: string
  error?: string | false
  /** The devices that the display is bound to, which are always searched. */
  devices: string[]
  trendsOnly?: boolean
  onChange(name: string | undefined): void
}

/** A project of up to this many devices is searched whole. In a larger one, a device is named first. */
const devicesSearchedAtOnce = 20
const shown = { devices: 6, variables: 50 }

const searchTexts = new WeakMap<DeviceVariable, string>()

function searchTextOf(row: DeviceVariable): string {
  const text =
    searchTexts.get(row) ?? searchKey(`${row.variable} ${row.description} ${row.userDescription}`)
  searchTexts.set(row, text)
  return text
}

/** Finds a variable by any words of its name or description. A name can also just be typed. */
export function VariablePicker(props: VariablePickerProps): ReactNode {
  const { label, value = '', placeholder, error, devices, trendsOnly, onChange } = props
  const t = useTexts()
  const [typed, setTyped] = useState<string>()
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() })
  const isOpen = combobox.dropdownOpened
  const all = useDevices().data?.map(({ shortname }) => shortname) ?? []
  const isSmall = all.length <= devicesSearchedAtOnce
  const { module } = splitVariableName(value)
  const search = typed ?? (module && `${module}.`)
  const named = search.split(/[.\s]/)[0] ?? ''
  // A pattern is mostly bound to its own device, beside which forty alike ones would be noise.
  const searched = useContext(EditedPattern) ? [thisDevice, ...devices] : isSmall ? all : devices
  const variables = useVariablesOf(isOpen ? [named, ...searched] : [])

  const found = useMemo(() => {
    const matches = matcherOf(search)
    return [...variables.values()]
      .flat()
      .filter((row) => !trendsOnly || row.trend)
      .filter((row) => matches(searchTextOf(row)))
  }, [variables, search, trendsOnly])
  const unread = all.filter(
    (name) => !variables.has(nameKey(name)) && searchKey(name).includes(searchKey(search)),
  )

  function finish(name: string | undefined): void {
    if (name !== undefined && name !== value) onChange(name || undefined)
    setTyped(undefined)
    combobox.closeDropdown()
  }

  /** Search words that were left in the field are not a name to bind to. */
  function keepTyped(): void {
    const name = typed?.trim()
    finish(name === '' || splitVariableName(name ?? '').variable ? name : undefined)
  }

  return (
    <Combobox
      store={combobox}
      width={340}
      position="bottom-end"
      onOptionSubmit={(option) => (option.endsWith('.') ? setTyped(option) : finish(option))}
    >
      <Combobox.Target withExpandedAttribute>
        <TextInput
          size="xs"
          role="combobox"
          label={label}
          placeholder={placeholder ?? t.searchVariables}
          error={error}
          spellCheck={false}
          leftSection={<IconSearch size={14} />}
          value={typed ?? value}
          onChange={({ currentTarget }) => {
            setTyped(currentTarget.value)
            combobox.openDropdown()
            combobox.resetSelectedOption()
          }}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onClick={() => combobox.openDropdown()}
          onBlur={keepTyped}
          onKeyDown={({ key }) => {
            if (key === 'Escape') setTyped(undefined)
            if (key !== 'Enter' || combobox.getSelectedOptionIndex() >= 0) return
            const [only, second] = isOpen && typed ? found : []
            if (only && !second) finish(only.variable)
            else keepTyped()
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options mah={300} style={{ overflowY: 'auto' }} aria-label={label}>
          {isOpen &&
            unread.slice(0, found.length > 0 ? shown.devices : shown.variables).map((name) => (
              <Combobox.Option key={name} value={`${name}.`} fz="xs" fw={600}>
                {name} <IconChevronRight size={12} />
              </Combobox.Option>
            ))}
          {found.slice(0, shown.variables).map((row) => (
            <Combobox.Option key={row.variable} value={row.variable} py={4}>
              <Text size="xs" fw={600} truncate>
                {row.variable}
              </Text>
              <Text size="xs" truncate>
                {[row.userDescription || row.description, row.type, row.phUnit]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
            </Combobox.Option>
          ))}
        </Combobox.Options>
        <Combobox.Footer fz="xs" c="dimmed">
          {t.variablesFound(found.length)} {!isSmall && t.nameDeviceFirst}
        </Combobox.Footer>
      </Combobox.Dropdown>
    </Combobox>
  )
}

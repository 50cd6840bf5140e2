import { Combobox, TextInput, useCombobox } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import { nameKey, splitVariableName } from '@velin/sdk'
import { type ReactNode, useEffect, useState } from 'react'
import { useTexts } from '../variables/texts.ts'
import { useVariableSearch } from '../variables/use-variable-search.ts'
import { VariableLines } from '../variables/VariableLines.tsx'

interface VariablePickerProps {
  label: string
  value: string | undefined
  placeholder?: string
  error?: string | false
  /** The devices that the display is bound to, whose variables come first. */
  devices: string[]
  trendsOnly?: boolean
  onChange(name: string | undefined): void
}

const isFullName = (text: string): boolean => splitVariableName(text).variable !== ''

/** Finds a variable by any words of its name or description. A name can also just be typed. */
export function VariablePicker(props: VariablePickerProps): ReactNode {
  const { label, value = '', placeholder, error, devices, trendsOnly, onChange } = props
  const t = useTexts()
  const [typed, setTyped] = useState<string>()
  // The words on which Enter was pressed. They may have been typed faster than they were answered.
  const [entered, setEntered] = useState<string>()
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() })
  const isOpen = combobox.dropdownOpened
  const { module } = splitVariableName(value)
  const search = useVariableSearch(typed ?? (module && `${module}.`), {
    devices,
    trendsOnly,
    enabled: isOpen,
  })

  useEffect(() => {
    if (entered === undefined) return
    if (entered === typed && !search.isSettled && !search.isFailed) return
    setEntered(undefined)
    if (entered !== typed) return
    const [only, second] = search.isSettled ? search.variables : []
    if (only && !second) finish(only.variable)
    else if (isFullName(entered)) keepTyped()
    else if (second) combobox.selectFirstOption()
  })

  function finish(name: string | undefined): void {
    if (name !== undefined && name !== value) onChange(name || undefined)
    setTyped(undefined)
    combobox.closeDropdown()
  }

  /** Search words that were left in the field are not a name to bind to. */
  function keepTyped(): void {
    const name = typed?.trim()
    finish(name === '' || isFullName(name ?? '') ? name : undefined)
  }

  return (
    <Combobox store={combobox} width={340} position="bottom-end" onOptionSubmit={finish}>
      <Combobox.Target withExpandedAttribute>
        <TextInput
          size="xs"
          role="combobox"
          label={label}
          placeholder={placeholder ?? t.hint}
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
            const known = search.variables.find(
              (row) => nameKey(row.variable) === nameKey(typed ?? ''),
            )
            if (known) finish(known.variable)
            else if (isOpen && typed?.trim()) setEntered(typed)
            else keepTyped()
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options mah={300} style={{ overflowY: 'auto' }} aria-label={label}>
          {isOpen &&
            search.variables.map((row) => (
              <Combobox.Option key={row.variable} value={row.variable} py={4}>
                <VariableLines row={row} />
              </Combobox.Option>
            ))}
        </Combobox.Options>
        <Combobox.Footer fz="xs" c="dimmed">
          {search.status}
        </Combobox.Footer>
      </Combobox.Dropdown>
    </Combobox>
  )
}

import { Anchor, Text, TextInput } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import { type KeyboardEvent, memo, type ReactNode, useContext, useRef, useState } from 'react'
import { useTexts } from '../variables/texts.ts'
import { useSiblings, useVariableSearch } from '../variables/use-variable-search.ts'
import { VariableLines } from '../variables/VariableLines.tsx'
import classes from '../variables/variables.module.css'
import { Carrier } from './cargo.ts'

function List({ devices }: { devices: string[] }): ReactNode {
  const t = useTexts()
  const carry = useContext(Carrier)
  const siblingsOf = useSiblings()
  const [text, setText] = useState('')
  // Were they followed, the list would change its order under the pointer at each first drop.
  const [first] = useState(devices)
  const search = useVariableSearch(text, { devices: first })
  const panel = useRef<HTMLDivElement>(null)

  /** The list is one stop of the Tab key, and the arrows go through it. */
  function step(event: KeyboardEvent<HTMLElement>): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!by) return
    const stops = [...(panel.current?.querySelectorAll<HTMLElement>('input, li button') ?? [])]
    stops[stops.indexOf(event.currentTarget) + by]?.focus()
    event.preventDefault()
  }

  return (
    <div ref={panel} className={classes.panel}>
      <TextInput
        size="xs"
        type="search"
        aria-label={t.search}
        placeholder={t.hint}
        spellCheck={false}
        leftSection={<IconSearch size={14} />}
        value={text}
        onChange={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={step}
      />
      <ul className={classes.rows} aria-label={t.variables} aria-busy={!search.isSettled}>
        {search.variables.map((variable, index) => (
          <li key={variable.variable}>
            <button
              type="button"
              className={classes.row}
              tabIndex={index === 0 ? 0 : -1}
              title={variable.userDescription || variable.description}
              onKeyDown={step}
              {...carry({ variable, siblings: () => siblingsOf(variable) })}
            >
              <VariableLines row={variable} />
            </button>
          </li>
        ))}
      </ul>
      <Text size="xs" c="dimmed" aria-live="polite">
        {search.status} {search.variables.length > 0 && t.dragHint}
        {search.isFailed && (
          <Anchor component="button" type="button" size="xs" onClick={search.retry}>
            {t.again}
          </Anchor>
        )}
      </Text>
    </div>
  )
}

/** The project's variables, to be brought to the canvas. A drag of an element does not redraw it. */
export const VariableList = memo(List, () => true)

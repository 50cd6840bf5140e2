import { Button } from '@mantine/core'
import { IconAlertTriangle } from '@tabler/icons-react'
import { nameKey } from '@velin/sdk'
import { variablesOf } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useLanguage } from '../../../i18n/language.ts'
import { useListTexts } from '../list-texts.ts'
import { boundsOf, framed } from '../model/arrange.ts'
import classes from './editor.module.css'
import { FixedDevice } from './FixedDevice.tsx'
import { kindNamer, labelOf } from './names.ts'
import { useTexts } from './texts.ts'
import type { EditorHandle } from './use-editor.ts'
import type { View } from './use-view.ts'

interface StatusBarProps {
  editor: EditorHandle
  view: View
  /** The devices that the display is bound to. */
  devices: readonly string[]
  missing: ReadonlySet<string>
}

/** The selection in words, which a screen reader follows too, and what has just happened. */
export function StatusBar({ editor, view, devices, missing }: StatusBarProps): ReactNode {
  const t = useTexts()
  const { missingCount } = useListTexts()
  const kindOf = kindNamer(useLanguage())
  const { chosen, draft } = editor

  function selectionText(): string {
    const [first] = chosen
    if (!first) return t.elementCount(draft.items.length)
    const { x, y, width, height } = boundsOf(framed(chosen))
    const { group } = first.element
    const isOneGroup = group && chosen.every(({ element }) => element.group === group)
    return [
      chosen.length > 1
        ? t.elementCount(chosen.length)
        : `${kindOf(first)} ${labelOf(first)}`.trim(),
      `${x}, ${y}`,
      `${width} × ${height}`,
      isOneGroup && t.inGroup,
      chosen.every(({ element }) => element.locked) && t.locked,
    ]
      .filter(Boolean)
      .join(' · ')
  }

  function selectMissing(): void {
    const isBroken = (name: string): boolean => missing.has(nameKey(name))
    const broken = draft.items.filter((item) => variablesOf(item).some(isBroken))
    editor.select(broken.map(({ id }) => id))
    editor.setTab(broken.length > 1 ? 'elements' : 'properties')
  }

  const note = view.armed ? t.armed : view.note
  return (
    <div className={classes.status}>
      <output>{selectionText()}</output>
      <output className={classes.note} title={note}>
        {note}
      </output>
      <FixedDevice editor={editor} devices={devices} />
      {missing.size > 0 && (
        <Button
          size="compact-xs"
          variant="light"
          color="orange"
          leftSection={<IconAlertTriangle size={13} />}
          onClick={selectMissing}
        >
          {missingCount(missing.size)}
        </Button>
      )}
    </div>
  )
}

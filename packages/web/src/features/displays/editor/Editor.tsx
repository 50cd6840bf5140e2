import { Button, Tabs } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { IconAlertTriangle } from '@tabler/icons-react'
import { nameKey } from '@velin/sdk'
import type { Item } from '@velin/sdk/internal'
import { variableKeysOf, variablesOf } from '@velin/sdk/internal'
import { type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from 'react'
import { useLanguage } from '../../../i18n/language.ts'
import { canvasSize } from '../../../renderer/geometry.ts'
import { useListTexts } from '../list-texts.ts'
import { boundsOf } from '../model/arrange.ts'
import { devicesOf, variablesOfItems } from '../model/bindings.ts'
import { useMissingVariables } from '../queries.ts'
import { DisplayPanel } from './DisplayPanel.tsx'
import { ElementList, labelOf } from './ElementList.tsx'
import classes from './editor.module.css'
import { useKindLabels } from './element-tools.ts'
import { JsonDialog } from './JsonDialog.tsx'
import { KeysDialog } from './KeysDialog.tsx'
import { PropertiesPanel } from './PropertiesPanel.tsx'
import { Stage } from './Stage.tsx'
import { Toolbar } from './Toolbar.tsx'
import { useTexts } from './texts.ts'
import { additionsOf, comboOf, copySelection, nudge, paste, type Tool, toolsOf } from './tools.ts'
import type { EditorHandle, PanelTab } from './use-editor.ts'
import { useView } from './use-view.ts'

const tabs: PanelTab[] = ['display', 'properties', 'elements']

/** The selection in words, which a screen reader follows too. */
function SelectionStatus({ editor: { chosen, draft } }: { editor: EditorHandle }): ReactNode {
  const t = useTexts()
  const labelsOf = useKindLabels()
  const [first] = chosen
  const { x, y, width, height } = boundsOf(chosen)
  const subject = first && chosen.length === 1 && `${labelsOf(first.kind).name} ${labelOf(first)}`
  return (
    <output>
      {first
        ? `${subject || t.elementCount(chosen.length)} · ${x}, ${y} · ${width} × ${height}`
        : t.elementCount(draft.items.length)}
    </output>
  )
}

/** The same list for as long as only places and looks change, so a drag checks no bindings again. */
function useBoundVariables(items: readonly Item[]): string[] {
  const [known, setKnown] = useState(() => ({ items, variables: variablesOfItems(items) }))
  const isBoundAlike = ({ kind, element }: Item, index: number): boolean => {
    const before = known.items[index]
    if (kind !== before?.kind) return false
    return variableKeysOf(kind).every((key) => element[key] === before.element[key])
  }
  if (items.length !== known.items.length || !items.every(isBoundAlike)) {
    setKnown({ items, variables: variablesOfItems(items) })
  }
  return known.variables
}

/** The display editor: toolbar, canvas and panel. */
export function Editor({ editor, onSave }: { editor: EditorHandle; onSave(): void }): ReactNode {
  const t = useTexts()
  const { missingCount } = useListTexts()
  const view = useView(canvasSize(editor.draft.fields))
  const additions = additionsOf(editor, view, useLanguage())
  const tools = toolsOf(editor, view)
  const panel = useRef<HTMLDivElement>(null)
  const [dialog, setDialog] = useState<'json' | 'keys'>()
  const { items } = editor.draft
  const variables = useBoundVariables(items)
  const devices = useMemo(() => devicesOf(variables), [variables])
  const missing = useMissingVariables(variables)

  function onStageKey(event: KeyboardEvent): void {
    const combo = comboOf(event)
    const all: Tool[] = [...additions, ...Object.values(tools)]
    const tool = all.find(({ keys, native }) => !native && keys.includes(combo))
    if (tool) {
      if (!tool.disabled) tool.run()
    } else if (combo === 'Enter') {
      editor.setTab(editor.chosen.length > 0 ? 'properties' : 'display')
      requestAnimationFrame(() =>
        panel.current?.querySelector<HTMLElement>('textarea, input')?.focus(),
      )
    } else if (combo === '?') {
      setDialog('keys')
    } else if (!nudge(editor, view, event)) {
      return
    }
    event.preventDefault()
  }

  function backToStage({ key, target }: KeyboardEvent): void {
    // Escape in a dialog or in an open list closes that instead.
    const isInPanel = target instanceof Element && panel.current?.contains(target)
    if (key === 'Escape' && isInPanel && !target.matches('[data-expanded]')) {
      view.stage.current?.focus()
    }
  }

  const onStage = (handle: (data: DataTransfer) => void) => (event: ClipboardEvent) => {
    if (document.activeElement !== view.stage.current || !event.clipboardData) return
    event.preventDefault()
    handle(event.clipboardData)
  }
  const copyTo = (data: DataTransfer): void => {
    if (editor.chosen.length > 0) data.setData('text/plain', copySelection(editor))
  }
  useWindowEvent('copy', onStage(copyTo))
  useWindowEvent(
    'cut',
    onStage((data) => {
      copyTo(data)
      tools.remove.run()
    }),
  )
  useWindowEvent(
    'paste',
    onStage((data) => paste(editor, data.getData('text/plain'))),
  )
  useWindowEvent('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return
    event.preventDefault()
    if (!document.querySelector('[aria-modal="true"]')) onSave()
  })

  function selectMissing(): void {
    const isBroken = (name: string): boolean => missing.has(nameKey(name))
    const broken = items.filter((item) => variablesOf(item).some(isBroken))
    editor.select(broken.map(({ id }) => id))
    editor.setTab(broken.length > 1 ? 'elements' : 'properties')
  }

  return (
    <div className={classes.editor}>
      <Toolbar additions={additions} tools={tools} view={view} onOpen={setDialog} />
      <Stage editor={editor} view={view} missing={missing} onKeyDown={onStageKey} />
      <div className={classes.status}>
        <SelectionStatus editor={editor} />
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
      <Tabs
        className={classes.panel}
        value={editor.tab}
        onChange={(value) => editor.setTab(tabs.find((tab) => tab === value) ?? 'display')}
        onKeyDown={backToStage}
        keepMounted={false}
      >
        <Tabs.List grow>
          {tabs.map((tab) => (
            <Tabs.Tab key={tab} value={tab} px={8}>
              {t[tab]}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel ref={panel} value={editor.tab} className={classes.fields}>
          {editor.tab === 'display' && <DisplayPanel editor={editor} />}
          {editor.tab === 'properties' && (
            <PropertiesPanel editor={editor} devices={devices} missing={missing} />
          )}
          {editor.tab === 'elements' && <ElementList editor={editor} missing={missing} />}
        </Tabs.Panel>
      </Tabs>
      {dialog === 'json' && <JsonDialog editor={editor} onClose={() => setDialog(undefined)} />}
      {dialog === 'keys' && (
        <KeysDialog additions={additions} tools={tools} onClose={() => setDialog(undefined)} />
      )}
    </div>
  )
}

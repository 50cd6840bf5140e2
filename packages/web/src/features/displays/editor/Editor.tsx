import { Tabs } from '@mantine/core'
import { type Item, variablesOf } from '@velin/sdk/internal'
import {
  type KeyboardEvent,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react'
import { flushSync } from 'react-dom'
import { useLanguage } from '../../../i18n/language.ts'
import { canvasSize } from '../../../renderer/geometry.ts'
import { devicesOf, variablesOfItems } from '../model/bindings.ts'
import { useMissingVariables } from '../queries.ts'
import { Carrier } from './cargo.ts'
import { DisplayPanel } from './DisplayPanel.tsx'
import { ElementList } from './ElementList.tsx'
import classes from './editor.module.css'
import { JsonDialog } from './JsonDialog.tsx'
import { KeysDialog } from './KeysDialog.tsx'
import { actionsOf, additionsOf } from './kind-tools.ts'
import { Palette, type PaletteTab } from './Palette.tsx'
import { PropertiesPanel } from './PropertiesPanel.tsx'
import { Preview } from './preview/Preview.tsx'
import { Stage } from './Stage.tsx'
import { StatusBar } from './StatusBar.tsx'
import { Settled, useSettled } from './settled.ts'
import { Toolbar } from './Toolbar.tsx'
import { useTexts } from './texts.ts'
import { toolsOf } from './tools.ts'
import { useCarry } from './use-carry.ts'
import type { EditorHandle, PanelTab } from './use-editor.ts'
import { useGestures } from './use-gestures.ts'
import { useKeys } from './use-keys.ts'
import { useHasLaterKinds } from './use-later-kinds.ts'
import { useUnloading } from './use-unloading.ts'
import { useView } from './use-view.ts'

const tabs: PanelTab[] = ['display', 'properties', 'elements']

/** The same list for as long as only places and looks change, so no binding is checked again. */
function useBoundVariables(items: readonly Item[]): string[] {
  const [known, setKnown] = useState(() => ({ items, variables: variablesOfItems(items) }))
  const isBoundAlike = (item: Item, index: number): boolean => {
    const before = known.items[index]
    return item === before || `${variablesOf(item)}` === `${before && variablesOf(before)}`
  }
  if (items !== known.items) {
    const isSame = items.length === known.items.length && items.every(isBoundAlike)
    setKnown({ items, variables: isSame ? known.variables : variablesOfItems(items) })
  }
  return known.variables
}

/** The console's menu folds behind its button, as on a tablet, and leaves its room to the canvas. */
function useFoldedMenu(): void {
  useLayoutEffect(() => {
    document.body.toggleAttribute('data-menu-folded', true)
    return () => document.body.removeAttribute('data-menu-folded')
  }, [])
}

/** The display editor: toolbar, palette, canvas and panel. */
export function Editor({ editor, onSave }: { editor: EditorHandle; onSave(): void }): ReactNode {
  const t = useTexts()
  const language = useLanguage()
  const hasLaterKinds = useHasLaterKinds()
  const root = useRef<HTMLDivElement>(null)
  const panel = useRef<HTMLDivElement>(null)
  const [dialog, setDialog] = useState<'json' | 'keys'>()
  const [paletteTab, setPaletteTab] = useState<PaletteTab>('palette')
  const view = useView(canvasSize(editor.draft.fields))
  const gestures = useGestures(editor, view)
  const unloading = useUnloading(editor, view)
  const { carry, landing } = useCarry(unloading)
  const items = useSettled(editor.draft.items, gestures.isDragging)
  const variables = useBoundVariables(items)
  const devices = useMemo(() => devicesOf(variables), [variables])
  const missing = useMissingVariables(variables)
  useFoldedMenu()

  /** The field has the focus before the next key comes, which would else be taken for a tool's. */
  function focusAfter(show: () => void, field: () => HTMLInputElement | null | undefined): void {
    flushSync(show)
    const input = field()
    input?.focus()
    input?.select()
  }
  const search = (tab: PaletteTab) => (): void =>
    focusAfter(
      () => setPaletteTab(tab),
      () => root.current?.querySelector(`[data-palette="${tab}"] input`),
    )
  const tools = toolsOf(editor, view, {
    searchPalette: search('palette'),
    searchVariables: search('variables'),
    listKeys: () => setDialog('keys'),
    toProperties: () =>
      focusAfter(
        () => editor.setTab(editor.chosen.length > 0 ? 'properties' : 'display'),
        () => panel.current?.querySelector(':is(textarea, input):enabled'),
      ),
  })
  const additions = additionsOf(unloading, language, hasLaterKinds)
  const actions = hasLaterKinds ? actionsOf(editor, view, language) : []
  const onStageKey = useKeys(editor, view, {
    tools: [...additions, ...actions, ...Object.values(tools)],
    onSave,
  })

  function backToStage({ key, target }: KeyboardEvent): void {
    // Escape in a dialog or in an open list closes that instead.
    if (key !== 'Escape' || !(target instanceof Element)) return
    const isBeside = panel.current?.contains(target) || target.closest('[data-palette]')
    if (isBeside && !target.matches('[data-expanded]')) view.stage.current?.focus()
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of its controls
    <div ref={root} className={classes.editor} onKeyDown={backToStage}>
      <Settled isDragging={gestures.isDragging}>
        <Toolbar tools={tools} view={view} onRawJson={() => setDialog('json')} />
      </Settled>
      <Carrier value={carry}>
        <Palette tab={paletteTab} onTab={setPaletteTab} armed={view.armed} devices={devices} />
      </Carrier>
      <Stage
        {...{ editor, view, gestures, landing, missing }}
        onKeyDown={onStageKey}
        onOpen={tools.toProperties.run}
      />
      {view.previewing && <Preview draft={editor.draft} view={view} />}
      <StatusBar {...{ editor, view, devices, missing }} />
      <Settled isDragging={gestures.isDragging}>
        <Tabs
          className={classes.panel}
          value={editor.tab}
          onChange={(value) => editor.setTab(tabs.find((tab) => tab === value) ?? 'display')}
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
              <PropertiesPanel {...{ editor, actions, devices, missing }} />
            )}
            {editor.tab === 'elements' && <ElementList {...{ editor, items, missing }} />}
          </Tabs.Panel>
        </Tabs>
      </Settled>
      {dialog === 'json' && <JsonDialog editor={editor} onClose={() => setDialog(undefined)} />}
      {dialog === 'keys' && (
        <KeysDialog
          kindTools={[...additions, ...actions]}
          tools={tools}
          onClose={() => setDialog(undefined)}
        />
      )}
    </div>
  )
}

import { type DeviceVariable, type Fitting, fittingElement, splitVariableName } from '@velin/sdk'
import {
  type Box,
  boxOf,
  devicesFor,
  type Item,
  type KindedElement,
  valueElement,
} from '@velin/sdk/internal'
import { useContext, useLayoutEffect, useRef } from 'react'
import { useLanguage } from '../../../i18n/language.ts'
import { idAt } from '../../../renderer/Canvas.tsx'
import { EditedPattern, thisDevice } from '../../patterns/edited-pattern.ts'
import { type Change, patchItems } from '../model/draft.ts'
import {
  becomesFault,
  bindingOf,
  generalVariable,
  listsTrends,
  takesVariable,
} from '../model/dropping.ts'
import { type Guide, guideBox } from '../model/guides.ts'
import { addInBox, boxAround, freePlace, onCanvas, sizeOf } from '../model/placing.ts'
import { useDevices } from '../queries.ts'
import type { Cargo } from './cargo.ts'
import { elementTools } from './element-tools.ts'
import { freshOf } from './palette-entries.ts'
import { surroundingsOf } from './surroundings.ts'
import type { EditorHandle } from './use-editor.ts'
import { screenPoint } from './use-gestures.ts'
import { useHasLaterKinds } from './use-later-kinds.ts'
import type { View } from './use-view.ts'

/** Where what is carried would come to lie. */
export interface Landing {
  box: Box
  guides: readonly Guide[]
  /** The id of the element that a variable would be bound to. */
  target?: string
}

export interface Unloading {
  /** Undefined where the pointer is not over the stage. */
  landingAt(cargo: Cargo, pointer: PointerEvent): Landing | undefined
  /** Without a landing, it goes into a free place near the middle of what is in view. */
  drop(cargo: Cargo, landing?: Landing): Promise<void>
  /** What a click or a key does with it. A pointer arms a kind that is drawn. */
  add(cargo: Cargo, isByPointer?: boolean): Promise<void>
}

/** In a pattern, what is dropped of one of its devices stands for that of each. */
function useGeneralised(): (row: DeviceVariable) => DeviceVariable {
  const pattern = useContext(EditedPattern)
  const devices = useDevices(pattern !== undefined).data ?? []
  return (row) => {
    if (!pattern) return row
    const { module } = splitVariableName(row.variable)
    const shortname = module === thisDevice ? pattern.sample : module
    const named = devices.filter((device) => device.shortname === shortname)
    const [instance] = devicesFor(pattern, named)
    return instance ? generalVariable(row, instance) : row
  }
}

/** Puts what comes from the palette on the canvas. */
export function useUnloading(editor: EditorHandle, view: View): Unloading {
  const language = useLanguage()
  const hasLaterKinds = useHasLaterKinds()
  const generalised = useGeneralised()
  // The draft may change while a variable's siblings are read.
  const latest = useRef(editor)
  useLayoutEffect(() => {
    latest.current = editor
  })

  const around = (one: KindedElement, grid: number) =>
    surroundingsOf(latest.current.draft, { ids: new Set(), items: [one] }, view.scale)(grid)
  const fitting = (row: DeviceVariable, siblings: DeviceVariable[] = []): Fitting =>
    hasLaterKinds ? fittingElement(row, siblings, language) : valueElement(row, language)
  const elementOf = (cargo: Cargo): KindedElement =>
    'kind' in cargo ? cargo : fitting(cargo.variable)

  function added(one: KindedElement, landing: Landing | undefined): Change {
    const { draft } = latest.current
    if (landing) return addInBox(draft, one, landing.box)
    const wanted = boxAround(view.canvasPoint(), sizeOf(one))
    const { box } = guideBox(wanted, { ...around(one, view.grid), reach: 0 })
    return addInBox(draft, one, freePlace(draft, box, view.grid))
  }

  function bound(item: Item, row: DeviceVariable, siblings: DeviceVariable[]): Change {
    const { draft } = latest.current
    const selection = new Set([item.id])
    if (listsTrends(item) && !row.trend) {
      view.say((t) => t.noTrend(row.variable))
      return { draft }
    }
    const { preset } = item.element
    view.say((t) => {
      if (listsTrends(item) && preset) return t.presetReplaced(row.variable, String(preset))
      return (becomesFault(item, row) ? t.boundAsFault : t.bound)(row.variable)
    })
    const placeholder = freshOf(item.kind, language).element.text
    const patch = bindingOf(item, row, { fitting: fitting(row, siblings), placeholder })
    return { draft: patchItems(draft, selection, () => patch), selection }
  }

  async function changeBy(cargo: Cargo, landing: Landing | undefined): Promise<Change> {
    if ('kind' in cargo) return added(cargo, landing)
    const row = generalised(cargo.variable)
    const read = await cargo.siblings().catch(() => undefined)
    const siblings = read?.map(generalised) ?? []
    const target = latest.current.draft.items.find(({ id }) => id === landing?.target)
    const change = target ? bound(target, row, siblings) : added(fitting(row, siblings), landing)
    if (!read) view.say((t) => t.siblingsUnread)
    return change
  }

  async function drop(cargo: Cargo, landing?: Landing): Promise<void> {
    view.arm(undefined)
    view.stage.current?.focus({ preventScroll: true })
    const { draft, selection } = await changeBy(cargo, landing)
    latest.current.edit(draft, { selection })
  }

  const binding = (item: Item): Landing => ({ box: boxOf(item), guides: [], target: item.id })

  return {
    landingAt(cargo, pointer) {
      const under = document.elementFromPoint(pointer.clientX, pointer.clientY)
      if (!view.stage.current?.contains(under)) return undefined
      // A handle or a port may lie over the element.
      const [id] = document
        .elementsFromPoint(pointer.clientX, pointer.clientY)
        .flatMap((one) => idAt(one) ?? [])
      const target = editor.draft.items.find((item) => item.id === id)
      const binds = !('kind' in cargo) && !pointer.altKey && target && takesVariable(target)
      if (binds) return binding(target)
      const one = elementOf(cargo)
      const wanted = boxAround(view.canvasPoint(screenPoint(pointer)), sizeOf(one))
      const { box, guides } = guideBox(wanted, around(one, pointer.altKey ? 1 : view.grid))
      return { box: onCanvas(box, editor.draft), guides }
    },
    drop,
    async add(cargo, isByPointer) {
      view.setPreviewing(false)
      if ('kind' in cargo) {
        if (!isByPointer || !elementTools[cargo.kind].draw) return drop(cargo)
        view.arm(view.armed === cargo.kind ? undefined : cargo.kind)
        return view.stage.current?.focus({ preventScroll: true })
      }
      // A selected element that shows nothing yet waits for it, unless it has become a plain text.
      const [only, other] = editor.chosen
      const { variable, preset, text } = only?.element ?? {}
      const isText = only?.kind === 'textBox' && text !== freshOf(only.kind, language).element.text
      const waits = only && !other && takesVariable(only) && !variable && !preset && !isText
      return drop(cargo, waits ? binding(only) : undefined)
    },
  }
}

import type { Box, KindedElement } from '@velin/sdk/internal'
import { type Guide, guideBox } from '../model/guides.ts'
import { addInBox, boxAround, freePlace, onCanvas, sizeOf } from '../model/placing.ts'
import type { Cargo } from './cargo.ts'
import { elementTools } from './element-tools.ts'
import { surroundingsOf } from './surroundings.ts'
import type { EditorHandle } from './use-editor.ts'
import { screenPoint } from './use-gestures.ts'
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
  drop(cargo: Cargo, landing: Landing): Promise<void>
  /** Adds it near the middle of what is in view. A pointer arms a kind that is drawn instead. */
  add(cargo: Cargo, isByPointer?: boolean): Promise<void>
}

const elementOf = (cargo: Cargo): KindedElement =>
  'kind' in cargo ? cargo : { kind: 'textBox', element: { variable: cargo.variable.variable } }

export function useUnloading(editor: EditorHandle, view: View): Unloading {
  const { draft } = editor
  const around = (one: KindedElement) =>
    surroundingsOf(draft, { ids: new Set(), items: [one] }, view.scale)

  async function drop(cargo: Cargo, { box }: Landing): Promise<void> {
    const change = addInBox(draft, elementOf(cargo), box)
    editor.edit(change.draft, { selection: change.selection })
    view.arm(undefined)
    view.stage.current?.focus({ preventScroll: true })
  }

  return {
    landingAt(cargo, pointer) {
      const under = document.elementFromPoint(pointer.clientX, pointer.clientY)
      if (!view.stage.current?.contains(under)) return undefined
      const one = elementOf(cargo)
      const wanted = boxAround(view.canvasPoint(screenPoint(pointer)), sizeOf(one))
      const { box, guides } = guideBox(wanted, around(one)(pointer.altKey ? 1 : view.grid))
      return { box: onCanvas(box, draft), guides }
    },
    drop,
    async add(cargo, isByPointer) {
      view.setPreviewing(false)
      const one = elementOf(cargo)
      if (isByPointer && elementTools[one.kind].draw) {
        view.arm(view.armed === one.kind ? undefined : one.kind)
        return view.stage.current?.focus({ preventScroll: true })
      }
      const wanted = boxAround(view.canvasPoint(), sizeOf(one))
      const { box } = guideBox(wanted, { ...around(one)(view.grid), reach: 0 })
      return drop(cargo, { box: freePlace(draft, box, view.grid), guides: [] })
    },
  }
}

import type { DeviceVariable } from '@velin/sdk'
import type { KindedElement } from '@velin/sdk/internal'
import { createContext, type DOMAttributes } from 'react'

/** What is brought to the canvas from the palette. */
export type Cargo =
  | KindedElement
  | {
      /** In a pattern, under the name of one device or of `{device}`. */
      variable: DeviceVariable
      /** The other variables of its device, among which a pump finds its fault. */
      siblings(): Promise<readonly DeviceVariable[]>
    }

/** Gives the handlers with which a button adds its cargo on a click, and drags it to the canvas. */
export type Carry = (cargo: Cargo) => Pick<DOMAttributes<HTMLElement>, 'onClick' | 'onPointerDown'>

/** Its value never changes, so the palette's lists are not drawn again while the draft does. */
export const Carrier = createContext<Carry>(() => ({}))

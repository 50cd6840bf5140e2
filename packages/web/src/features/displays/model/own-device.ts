import { type DisplayElement, nameKey } from '@velin/sdk'
import { thisDevice } from '../../patterns/edited-pattern.ts'
import { rebind } from './bindings.ts'
import { rewording, type Swap } from './copy.ts'
import { type Draft, patchItems } from './draft.ts'

/** A pattern in which what names one device, as pasted elements do, names each instance's own. */
export function withOwnDevice(draft: Draft, device: Swap[0]): Draft {
  const longname = device.longname === device.shortname ? thisDevice : '{longname}'
  const reword = rewording([[device, { shortname: thisDevice, longname }]])
  function reworded(element: DisplayElement): DisplayElement {
    const texts = ['text', 'toolTipText', 'opens', 'preset'].flatMap((key) => {
      const text = element[key]
      return typeof text === 'string' ? [[key, reword(text)]] : []
    })
    return Object.fromEntries(texts)
  }
  const rebound = rebind(draft, new Map([[nameKey(device.shortname), thisDevice]]))
  const everything = new Set(draft.items.map(({ id }) => id))
  return patchItems(rebound, everything, ({ element }) => reworded(element))
}

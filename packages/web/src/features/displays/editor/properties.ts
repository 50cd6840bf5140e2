import type { DisplayElement } from '@velin/sdk'
import { patchItems } from '../model/draft.ts'
import type { EditorTexts } from './texts.ts'
import type { EditorHandle } from './use-editor.ts'

/** What a field needs in order to show and set one property. */
interface Binding<Value> {
  label: string
  value: Value | undefined
  placeholder?: string
  error?: string
  onChange(value: Value | undefined): void
}

interface Inputs<Name> {
  any(name: Name): Binding<unknown>
  text(name: Name): Binding<string>
  number(name: Name): Binding<number>
}

/** The properties of the selected elements, read and set as one. */
export interface Properties {
  /** The value that they all have. Undefined if they differ. */
  common<Name extends string>(name: Name): DisplayElement[Name] | undefined
  set(patch: DisplayElement): void
  /** What the fields of the properties with these labels need. */
  inputs<Name extends string>(labels: Record<Name, string>): Inputs<Name>
}

export function propertiesOf(
  editor: EditorHandle,
  t: EditorTexts,
  translate: (sentence: string) => string,
): Properties {
  const { draft, selection, chosen, chosenErrors } = editor

  function differs(name: string): boolean {
    const first = JSON.stringify(chosen[0]?.element[name])
    return chosen.some(({ element }) => JSON.stringify(element[name]) !== first)
  }

  const common: Properties['common'] = (name) =>
    differs(name) ? undefined : chosen[0]?.element[name]

  function set(patch: DisplayElement): void {
    const next = patchItems(draft, selection, () => patch)
    editor.edit(next, { gesture: `property ${Object.keys(patch)}` })
  }

  function inputs<Name extends string>(labels: Record<Name, string>): Inputs<Name> {
    const any = (name: Name): Binding<unknown> => ({
      label: labels[name],
      value: common(name),
      error: chosenErrors[name] && translate(chosenErrors[name]),
      ...(differs(name) && { placeholder: t.mixed }),
      onChange: (value) => set({ [name]: value }),
    })
    return {
      any,
      text(name) {
        const { value, ...binding } = any(name)
        return { ...binding, value: typeof value === 'string' ? value : undefined }
      },
      number(name) {
        const { value, ...binding } = any(name)
        return { ...binding, value: typeof value === 'number' ? value : undefined }
      },
    }
  }

  return { common, set, inputs }
}

import { variablesOfDisplay } from '../../elements/bindings.ts'
import { countElements, type DisplayElements } from '../../elements/kinds.ts'
import { linksOfDisplay } from '../../elements/links.ts'
import { isDisplayFileName } from '../../files/display-file.ts'
import { revertElements } from '../../workflows/edits/elements/merge-elements.ts'
import { type DisplayFields, defaultDisplayFields } from '../display.ts'
import { nestsDeeperThan } from '../json.ts'
import { elementChanges } from './element-changes.ts'
import { type FiledEntry, fillIn } from './entry.ts'
import { type Instance, instanceField } from './instance.ts'
import { elementsByName } from './references.ts'

/** A display with its elements. */
export interface DisplayRecord extends DisplayFields {
  id: number
  elements: DisplayElements
  instance?: Instance
}

/** What is worked out from a display's elements, and stored beside its fields. */
export interface DisplayFacts {
  /** The names of the displays that it leads to. */
  links: string[]
}

export const display: FiledEntry<DisplayRecord, Omit<DisplayRecord, 'elements'>> = {
  upgrades: [],
  fillDefaults: (stored) => fillIn(stored, defaultDisplayFields),
  name: ({ name }) => name,
  unique: { name: true, idOnServer: true },
  content: {
    split: ({ elements, ...outline }) => ({ outline, content: { elements } }),
    digest: ({ elements }) => variablesOfDisplay(elements),
    facts: ({ elements }): DisplayFacts => ({ links: linksOfDisplay(elements) }),
    isEditedApart: false,
    brokenLimit({ elements }, limits) {
      if (countElements(elements) > limits.elements) return 'elements'
      return nestsDeeperThan(elements, limits.jsonDepth) ? 'jsonDepth' : undefined
    },
  },
  references: { namedIn: 'displays', refersTo: ['presets'] },
  difference: {
    fields: ({ id: _id, elements: _elements, instance, ...fields }) => ({
      ...fields,
      ...instanceField(instance),
    }),
    nameField: 'name',
    usual: defaultDisplayFields,
    summary: ({ elements }) => ({ elements: countElements(elements) }),
    parts: (before, after, { presets }) =>
      elementChanges(
        elementsByName(before.elements, presets),
        elementsByName(after.elements, presets),
      ),
  },
  undo: { grantsAccess: () => false, revert: { elements: revertElements } },
  files: { top: 'displays', depth: 1, holds: isDisplayFileName },
}

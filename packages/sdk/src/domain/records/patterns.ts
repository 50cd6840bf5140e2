import { defaultDisplayFields } from '../display.ts'
import { compareNames, nameKey } from '../names.ts'
import { type DisplayRecord, display } from './display.ts'
import type { KindEntry, Stages } from './entry.ts'
import { listChanges } from './field-changes.ts'

/** What is common to a display and a preset that are made once for each device of a template. */
export interface PatternFields {
  id: number
  /** The instances' name, with placeholders. */
  name: string
  /** The template's name. */
  forEach: string
  /** The shortnames of the devices that get no instance, in order. */
  except: string[]
}

/** A preset with `forEach`. */
export interface PresetPatternRecord extends PatternFields {
  /** Full names, with placeholders. */
  trends: string[]
}

/** A display with `forEach`. Its id is one of the displays', so that an extraConf can hold it. */
export interface DisplayPatternRecord extends PatternFields, Omit<DisplayRecord, 'instance'> {
  /** The orders of the instances that were moved away from the others, by shortname. */
  orders: Record<string, number>
  /** Its file's name without the extension. An export writes it back there. */
  file: string
}

/** Patterns of two templates may well both be `{device}`, so they go by `STATION/{device}`. */
export function patternName({ forEach, name }: Pick<PatternFields, 'forEach' | 'name'>): string {
  return `${forEach}/${name}`
}

/** One device's deletion can be taken back beside those of others. */
function revertExcept({ before, after, now }: Stages<string[]>): string[] {
  const added = new Set(after.filter((name) => !before.includes(name)).map(nameKey))
  const removed = before.filter((name) => !after.includes(name))
  const staying = now.filter((name) => !added.has(nameKey(name)))
  return [...new Set([...staying, ...removed])].sort(compareNames)
}

const common = {
  upgrades: [],
  name: patternName,
  unique: { name: true, idOnServer: false },
  undo: { grantsAccess: () => false, revert: { except: revertExcept } },
  files: {},
}

export const presetPattern: KindEntry<PresetPatternRecord> = {
  ...common,
  references: { refersTo: [] },
  difference: {
    fields: ({ name, forEach }) => ({ name, forEach }),
    nameField: 'name',
    usual: { except: [] },
    summary: ({ trends, except }) => ({ trends, except }),
    parts: (before, after) => [
      ...listChanges('trends', before.trends, after.trends),
      ...listChanges('except', before.except, after.except),
    ],
  },
}

function comparedFields(pattern: DisplayPatternRecord): object {
  const { id: _id, elements: _elements, except: _except, orders, ...fields } = pattern
  const each = Object.entries(orders).map(([device, order]) => [`orders.${device}`, order])
  return { ...fields, ...Object.fromEntries(each) }
}

export const displayPattern: KindEntry<
  DisplayPatternRecord,
  Omit<DisplayPatternRecord, 'elements'>
> = {
  ...common,
  undo: { ...common.undo, revert: { ...display.undo.revert, ...common.undo.revert } },
  content: display.content && {
    ...display.content,
    split: ({ elements, ...outline }) => ({ outline, content: { elements } }),
    sketch: undefined,
  },
  references: { namedIn: 'displays', refersTo: ['presets'] },
  difference: {
    fields: comparedFields,
    nameField: 'name',
    usual: { ...defaultDisplayFields, except: [] },
    summary: (pattern, names) => ({
      ...display.difference.summary?.(pattern, names),
      except: pattern.except,
    }),
    parts: (before, after, names) => [
      ...(display.difference.parts?.(before, after, names) ?? []),
      ...listChanges('except', before.except, after.except),
    ],
  },
}

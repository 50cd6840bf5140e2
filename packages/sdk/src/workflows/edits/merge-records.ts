import { validateGroup, validatePolicy } from '../../domain/duty/rules.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import type { DeviceRecord, RecordKind, Records } from '../../domain/records/records.ts'
import type { TemplateContents } from '../../domain/templates/filled.ts'
import { instantiate } from '../../domain/templates/instantiate.ts'
import type { StoredVariable } from '../../domain/variable.ts'
import { type DeviceVariables, mergeVariables } from '../../domain/variable-changes.ts'
import type { DisplayElements } from '../../elements/kinds.ts'
import { disagreementIn } from '../../protocols/modbus/edits.ts'
import { validateDevice } from '../../rules/devices.ts'
import type { FieldErrors } from '../../rules/field-errors.ts'
import { mergeElements } from './elements/merge-elements.ts'
import type { EditSides } from './merge.ts'
import { type Both, eachSide, eitherWay, mergeFields, mergeNameless } from './merge-items.ts'
import {
  mergeOverrides,
  mergeVariableLists,
  withSoundSettings,
  yielding,
} from './merge-variables.ts'

/** `template` is the one that all three sides of a device are instances of, if there is one. */
type Merger<R> = (sides: EditSides<R>, template?: TemplateContents) => Both<R>

const isEmpty = (errors: FieldErrors): boolean => Object.keys(errors).length === 0

/** What is invalid only together counts as a clash, in the fields that have to give way. */
function validated<R extends object>(merged: Both<R>, mine: R, isValid: (one: R) => boolean) {
  return isValid(mine) ? { ...merged, mine: yielding(merged.mine, mine, isValid) } : merged
}

/** Codes are the server's, and stay with the variables that have them there. */
function withCodesOf(stored: DeviceVariables, merged: StoredVariable[]): DeviceVariables {
  const known = byNameKey([...stored.vanished, ...stored.variables], ({ name }) => name)
  const variables = merged.map(({ codes: _codes, ...variable }) => {
    const codes = known.get(nameKey(variable.name))?.codes
    return codes ? { ...variable, codes } : variable
  })
  return { variables, vanished: mergeVariables(stored, merged, { compare: false }).vanished }
}

const device: Merger<DeviceRecord> = (sides, template) => {
  const outlines = eachSide(sides, ({ variables: _now, vanished: _gone, ...outline }) => outline)
  const fields = validated(
    mergeFields(outlines),
    outlines.mine,
    (one) => isEmpty(validateDevice(one)) && !disagreementIn(one),
  )
  const lists = eachSide(sides, ({ variables }) => variables)
  const overrides = template && mergeOverrides(sides, template)
  const merged = overrides
    ? eitherWay((winner) => instantiate(template, fields[winner], overrides[winner]).variables)
    : mergeVariableLists(lists)
  const variables = { ...merged, mine: withSoundSettings(merged.mine, lists) }
  return eitherWay((winner) => ({
    ...fields[winner],
    ...withCodesOf(sides.theirs, variables[winner]),
  }))
}

const template: Merger<Records['template']> = (sides) => {
  const fields = mergeFields(eachSide(sides, (side) => ({ ...side, variables: [] })))
  const lists = eachSide(sides, ({ variables }) => variables)
  const merged = mergeVariableLists(lists)
  return {
    mine: { ...fields.mine, variables: withSoundSettings(merged.mine, lists) },
    theirs: { ...fields.theirs, variables: merged.theirs },
  }
}

function withElements<R extends { elements: DisplayElements }>(sides: EditSides<R>): Both<R> {
  const fields = mergeFields(eachSide(sides, (side) => ({ ...side, elements: {} })))
  const elements = mergeElements(eachSide(sides, (side) => side.elements))
  return eitherWay((winner) => ({ ...fields[winner], elements: elements[winner] }))
}

const group: Merger<Records['group']> = (sides) => {
  const fields = mergeFields(sides)
  const rota = mergeNameless(eachSide(sides, (side) => side.rota))
  const swaps = mergeNameless(eachSide(sides, (side) => side.swaps))
  const merged = eitherWay((winner) => ({
    ...fields[winner],
    rota: rota[winner],
    swaps: swaps[winner],
  }))
  return validated(merged, sides.mine, (one) => isEmpty(validateGroup(one)))
}

/** The kinds that need more than a merge of their fields. */
const mergers: { [Kind in RecordKind]?: Merger<Records[Kind]> } = {
  device,
  template,
  display: withElements,
  displayPattern: withElements,
  group,
  policy: (sides) =>
    validated(mergeFields(sides), sides.mine, (one) => isEmpty(validatePolicy(one))),
  // An image's size goes with its hash.
  background(sides) {
    const images = mergeFields(eachSide(sides, ({ size: _size, ...rest }) => rest))
    const sizeOf = (hash: string) => (hash === sides.mine.hash ? sides.mine : sides.theirs).size
    return eitherWay((winner) => ({ ...images[winner], size: sizeOf(images[winner].hash) }))
  },
}

/**
 * Merges two edits of a record, down to a variable's settings, a label and an element's keys. The
 * two results differ exactly where the edits clash.
 */
export function mergeRecords<Kind extends RecordKind>(
  kind: Kind,
  sides: EditSides<Records[Kind]>,
  sharedTemplate?: TemplateContents,
): Both<Records[Kind]> {
  const merger: Merger<Records[Kind]> = mergers[kind] ?? mergeFields
  return merger(sides, sharedTemplate)
}

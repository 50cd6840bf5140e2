/**
 * What a file does not mention stays as it is stored. Under a source that would keep a revert from
 * rolling back the commit that first gave a column or a key, so what the files no longer give
 * returns to its default.
 */
import { defaultDeviceFields, defaultDisplayFields } from '@velin/sdk'
import {
  comextColumns,
  type Draft,
  type RecordKind,
  type Records,
  retentionKeys,
  type Source,
  withAccess,
} from '@velin/sdk/internal'

const variablePrefix = 'variables.'

function without<R extends object>(record: R, keys: string[]): R {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key))) as R
}

function withDefaults<R extends object>(record: R, defaults: object, keys: string[]): R {
  const gone = Object.entries(defaults).filter(([key]) => keys.includes(key))
  return { ...record, ...structuredClone(Object.fromEntries(gone)) }
}

const resets: { [Kind in RecordKind]?: (record: Records[Kind], keys: string[]) => Records[Kind] } =
  {
    device(record, keys) {
      const settings = keys
        .filter((key) => key.startsWith(variablePrefix))
        .map((key) => key.slice(variablePrefix.length))
        // A rename sets `sentAs`, so that the files need not.
        .filter((key) => !['name', 'type', 'sentAs'].includes(key))
      const variables = record.variables.map((variable) => without(variable, settings))
      return { ...withDefaults(record, defaultDeviceFields, keys), variables }
    },
    display: (record, keys) =>
      withDefaults(record, { ...defaultDisplayFields, elements: {} }, keys),
    member: (record, keys) =>
      withAccess(record, withDefaults({}, { level: 0, extraConf: '', selector: '' }, keys)),
    project(record, keys) {
      const optional = keys.filter((key) =>
        ['timeZone', 'language', ...retentionKeys].includes(key),
      )
      return withDefaults(without(record, optional), { location: '', description: '' }, keys)
    },
  }

/** A device with nothing that a column could set, so that its files make what they would of a new one. */
export function blankDevice(device: Records['device']): Records['device'] {
  const fields = Object.keys(defaultDeviceFields).filter((key) => key !== 'template')
  // An instance's file is all of its overrides as it is.
  const settings = device.template ? [] : comextColumns.map((key) => variablePrefix + key)
  return resets.device?.(device, [...fields, ...settings]) ?? device
}

/** Builds a record without the values of those of the `former` keys that its files have lost. */
export async function buildWithdrawing<Kind extends RecordKind>(
  draft: Draft,
  { kind, build, keys }: Source<Kind>,
  stored: Records[Kind] | undefined,
  former: string[],
): Promise<Records[Kind] | undefined> {
  const { ignored, notes } = draft
  const known = { ignored: ignored.length, warnings: notes.warnings.length }
  const built = await build(stored)
  const given = keys?.() ?? former
  const gone = former.filter((key) => !given.includes(key))
  const reset = resets[kind]
  if (!built || !stored || !reset || gone.length === 0) return built
  ignored.length = known.ignored
  notes.warnings.length = known.warnings
  return build(reset(stored, gone))
}

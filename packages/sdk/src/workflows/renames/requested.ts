import type { RenameRequest } from '../../contract/renames.ts'
import { errorOf } from '../../domain/errors.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import type { Records } from '../../domain/records/records.ts'
import type { Rename } from '../../domain/variable-identity.ts'
import { defaultObject, readVariableName } from '../../files/variable-columns.ts'
import { baseNameRule, newVariableNameRule } from '../../rules/new-names.ts'
import { aboutExpressions } from '../../sentences/catalogues/expressions.ts'
import { aboutRenames } from '../../sentences/catalogues/renames.ts'
import type { Sentence } from '../../sentences/keys.ts'
import type { Draft } from '../changes/draft.ts'
import { closestName } from '../many/nearest.ts'
import { RenameSet } from './declare.ts'

/** How many names one request may change. A template's variable counts once. */
export const maxRenames = 10_000

type Owner = Records['device'] | Records['template']

function missing(cause: Sentence, name: string, known: string[]): never {
  const meant = closestName(name, known)
  throw errorOf('not-found', meant ? aboutExpressions.perhaps({ cause, meant }) : cause)
}

/** Each name is given once and taken once, and none is one that stays. */
function assertFree(renames: Rename[], present: string[], taken: (name: string) => Sentence): void {
  const leaving = new Set<string>()
  for (const { from } of renames) {
    if (leaving.has(nameKey(from))) throw errorOf('invalid', aboutRenames.twice({ name: from }))
    leaving.add(nameKey(from))
  }
  const held = new Set(present.map(nameKey).filter((key) => !leaving.has(key)))
  for (const { to } of renames) {
    if (held.has(nameKey(to))) throw errorOf('duplicate', taken(to))
    held.add(nameKey(to))
  }
}

function enterDevices(draft: Draft, asked: Rename[], set: RenameSet): void {
  const present = draft.original.device.map(({ shortname }) => shortname)
  const stored = byNameKey(draft.original.device, ({ shortname }) => shortname)
  const renames = asked.map(({ from, to: given }) => {
    const device =
      stored.get(nameKey(from)) ?? missing(aboutRenames.noDevice({ name: from }), from, present)
    const to = given.trim().normalize('NFC')
    const fault = baseNameRule(to)
    if (fault) throw errorOf('invalid', fault)
    if (to !== device.shortname) set.devices.set(device.id, to)
    return { from: device.shortname, to }
  })
  assertFree(renames, present, (name) => aboutRenames.deviceTaken({ name }))
}

function variableName(text: string): string {
  const fault = newVariableNameRule(text.includes('.') ? text : `${defaultObject}.${text}`)
  if (fault) throw errorOf('invalid', fault)
  return String(readVariableName(text, ''))
}

async function variableRenames(draft: Draft, record: Owner, asked: Rename[]): Promise<Rename[]> {
  const isDevice = 'shortname' in record
  const owner = isDevice ? record.shortname : record.name
  const template = isDevice ? await draft.templates.find(record.template) : undefined
  const inherited = byNameKey(template?.variables ?? [], ({ name }) => name)
  const present = record.variables.map(({ name }) => name)
  const stored = byNameKey(present, (name) => name)
  const renames = asked.map((one) => {
    const [name, to] = [variableName(one.from), variableName(one.to)]
    const from =
      stored.get(nameKey(name)) ?? missing(aboutRenames.noVariable({ owner, name }), name, present)
    const shared = inherited.get(nameKey(from)) ?? inherited.get(nameKey(to))
    if (template && shared) {
      const about = { owner, name: shared.name, template: template.name }
      const cause = inherited.has(nameKey(from))
        ? aboutRenames.renameInTemplate({
            cause: aboutRenames.ofTemplate(about),
            from: `${template.name}.${from}`,
            to,
          })
        : aboutRenames.takenByTemplate(about)
      throw errorOf('conflict', cause)
    }
    return { from, to }
  })
  assertFree(renames, present, (name) => aboutRenames.variableTaken({ owner, name }))
  return renames.filter(({ from, to }) => from !== to)
}

/** The renames that somebody asks for, by stored ids. Throws at the first that cannot be made. */
export async function requestedRenames(draft: Draft, request: RenameRequest): Promise<RenameSet> {
  const { devices = [], variables = [] } = request
  const count = devices.length + variables.length
  if (count === 0) throw errorOf('invalid', aboutRenames.nothingAsked())
  if (count > maxRenames) throw errorOf('too-large', aboutRenames.tooMany({ max: maxRenames }))
  const set = new RenameSet()
  enterDevices(draft, devices, set)
  const groups = new Map<string, { kind: 'device' | 'template'; name: string; asked: Rename[] }>()
  for (const { device, template, ...rename } of variables) {
    const name = device ?? template
    if (name === undefined || (device !== undefined && template !== undefined)) {
      throw errorOf('invalid', aboutRenames.needsOwner({ name: rename.from }))
    }
    const kind = device === undefined ? 'template' : 'device'
    const group = groups.get(`${kind} ${nameKey(name)}`) ?? { kind, name, asked: [] }
    groups.set(`${kind} ${nameKey(name)}`, group)
    group.asked.push(rename)
  }
  for (const { kind, name, asked } of groups.values()) {
    const [cause, known] =
      kind === 'device'
        ? [aboutRenames.noDevice, draft.original.device.map(({ shortname }) => shortname)]
        : [aboutRenames.noTemplate, draft.original.template.map((one) => one.name)]
    const record = (await draft.find(kind, name)) ?? missing(cause({ name }), name, known)
    const renames = await variableRenames(draft, record, asked)
    if (renames.length > 0)
      set[kind === 'device' ? 'variables' : 'templates'].set(record.id, renames)
  }
  return set
}

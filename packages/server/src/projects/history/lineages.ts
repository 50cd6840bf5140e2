import { type FieldChange, nameKey } from '@velin/sdk'
import { changeOf, differenceOf, type ReferenceNames } from '@velin/sdk/internal'
import type { Project } from '../project.ts'
import { parseRecord } from '../record-rows.ts'
import { versionsOf } from './versions.ts'

/** One variable through all its names. One that leaves and comes back is still the same. */
export interface Lineage {
  /** Without the module. The latest is last. */
  names: string[]
  /** The revisions that changed it or its device's name, oldest first, with its name after each. */
  steps: { revision: number; name: string; isGone: boolean }[]
}

/** A stored device, cut into the texts of its variables. Parsing them all would take far longer. */
interface Version {
  shortname: string
  json: string
  /** Each begins with a variable's name, as `changeVariable` orders its keys. */
  texts: string[]
  /** How many of the texts are variables. The rest have vanished. */
  count: number
}

const startOfVariable = '{"name":"'
const noNames: ReferenceNames = { trends: new Map(), displays: new Map(), presets: new Map() }

function versionOf(shortname: string, json: string): Version {
  // A quote within a text is escaped, so these marks are never a user's.
  const [, ...texts] = json.slice(json.indexOf('"variables":[')).split(startOfVariable)
  const vanished = json.slice(json.lastIndexOf('"vanished":[')).split(startOfVariable).length - 1
  return { shortname, json, texts, count: texts.length - vanished }
}

function nameIn(text: string): string {
  const name = text.slice(0, text.indexOf('"'))
  return name.includes('\\') ? JSON.parse(`"${/^(?:[^"\\]|\\.)*/.exec(text)?.[0]}"`) : name
}

/** The variable that a line of a device's difference is about, by its name after the change. */
export function variableOfLine({ part, field, before }: FieldChange): string {
  return part || (field === 'definitions' ? String(before) : '')
}

/** The names of the variables whose texts differ. Undefined if any was added, removed or renamed. */
function editedInPlace(before: Version, after: Version): string[] | undefined {
  if (before.texts.length !== after.texts.length || before.count !== after.count) return undefined
  const names: string[] = []
  for (let at = 0; at < after.texts.length; at++) {
    const [old = '', fresh = ''] = [before.texts[at], after.texts[at]]
    if (old === fresh) continue
    if (nameIn(old) !== nameIn(fresh)) return undefined
    names.push(nameIn(fresh))
  }
  return names
}

const variablesIn = (version: Version | undefined): string[] =>
  version ? version.texts.slice(0, version.count).map(nameIn) : []

class Lineages {
  readonly all: Lineage[] = []
  readonly #byName = new Map<string, Lineage>()

  #note(revision: number, name: string, isGone?: boolean): void {
    let lineage = this.#byName.get(nameKey(name))
    if (!lineage) {
      lineage = { names: [name], steps: [] }
      this.all.push(lineage)
      this.#byName.set(nameKey(name), lineage)
    }
    const last = lineage.steps.at(-1)
    if (last?.revision === revision) lineage.steps.pop()
    lineage.steps.push({ revision, name, isGone: isGone ?? last?.isGone ?? false })
  }

  /** All let go of their names first, since two may trade them. */
  #rename(lines: FieldChange[]): void {
    const renamed = lines
      .filter(({ part, field }) => part && field === 'name')
      .map(({ part, before }) => ({ from: nameKey(String(before)), to: part }))
      .map(({ from, to }) => ({ from, to, lineage: this.#byName.get(from) }))
    for (const { from } of renamed) this.#byName.delete(from)
    for (const { to, lineage } of renamed) {
      lineage?.names.push(to)
      if (lineage) this.#byName.set(nameKey(to), lineage)
    }
  }

  #compare(revision: number, before: Version, after: Version): void {
    const [old, fresh] = [before, after].map(({ json }) => parseRecord('device', json))
    const lines = differenceOf(changeOf('device', old, fresh), noNames)?.fields ?? []
    // One that is removed may leave its name to another, so it is noted while it has it.
    const isRemoval = ({ action, field }: FieldChange): boolean => action === 'remove' && !field
    for (const { part } of lines.filter(isRemoval)) this.#note(revision, part, true)
    this.#rename(lines)
    for (const line of lines.filter((one) => variableOfLine(one) && !isRemoval(one))) {
      this.#note(revision, variableOfLine(line), line.action === 'add' ? false : undefined)
    }
  }

  step(revision: number, before: Version | undefined, after: Version | undefined): void {
    if (before && after) {
      const edited = editedInPlace(before, after)
      if (edited) for (const name of edited) this.#note(revision, name)
      else this.#compare(revision, before, after)
    }
    if (before?.shortname === after?.shortname) return
    for (const name of variablesIn(after ?? before)) this.#note(revision, name, !after)
  }
}

/** Every variable that a device has ever had. */
export async function lineagesOf(project: Project, deviceId: number): Promise<Lineage[]> {
  const lineages = new Lineages()
  let before: Version | undefined
  for await (const { revision, name, json } of versionsOf(project, 'device', deviceId)) {
    const after = json === undefined ? undefined : versionOf(name, json)
    lineages.step(revision, before, after)
    before = after
  }
  return lineages.all
}

import { errorOf } from '../../domain/errors.ts'
import { byNameKey, compareNames, nameKey } from '../../domain/names.ts'
import type { DeviceFacts } from '../../domain/records/device.ts'
import type { RecordKind, RecordOutline, Records } from '../../domain/records/records.ts'
import { followInputs } from '../../domain/renames/follow-inputs.ts'
import { renameInDevice, renameVariables } from '../../domain/renames/follow-variables.ts'
import { NameMap, type NewNames } from '../../domain/renames/name-map.ts'
import { reinstance } from '../../domain/templates/instantiate.ts'
import type { StoredVariable } from '../../domain/variable.ts'
import type { Rename } from '../../domain/variable-identity.ts'
import { aboutRenames } from '../../sentences/catalogues/renames.ts'
import { followElements } from './follow-elements.ts'
import { followExtraConf, type Moves } from './follow-extra-conf.ts'

type Follower<Kind extends RecordKind> = (record: Records[Kind]) => Records[Kind]

function assertDistinct(owner: string, variables: readonly StoredVariable[]): void {
  const holders = byNameKey(variables, ({ name }) => name)
  const twice = variables.find((one) => holders.get(nameKey(one.name)) !== one)
  if (twice) throw errorOf('duplicate', aboutRenames.variableTaken({ owner, name: twice.name }))
}

/**
 * The renames of one change, and what they make of each stored record. An inexact one only reads
 * the old names in a record that may have new ones too, and renames nothing itself.
 */
export class Renaming {
  readonly map = new NameMap()
  /** The devices that get another shortname, by id. */
  readonly devices = new Map<number, Rename>()
  /** The stored templates of those devices, by the keys of their names. */
  readonly templates = new Map<string, Records['template']>()
  /** By the key of a station's new name. */
  readonly moves = new Map<string, Moves>()
  /** The devices whose variables are renamed, by id, each with its shortname afterwards. */
  readonly holders = new Map<number, string>()

  constructor(private readonly isExact: boolean) {}

  private readonly followers: { [Kind in RecordKind]?: Follower<Kind> } = {
    template: (template) => {
      const own = this.namesIn(template.name)
      const variables = followInputs(template.variables, this.map, own)
      if (!own || !this.isExact) return { ...template, variables }
      return { ...template, variables: renameVariables(variables, own) }
    },
    device: (device) => (this.isExact ? this.renamed(device) : this.withInputs(device)),
    display: (display) => ({ ...display, elements: followElements(display.elements, this.map) }),
    displayPattern: (pattern) => ({
      ...this.withExcept(pattern),
      elements: followElements(pattern.elements, this.map, this.namesIn(pattern.forEach)),
    }),
    presetPattern: (pattern) => ({
      ...this.withExcept(pattern),
      trends: pattern.trends.map((name) => this.map.fullName(name, this.namesIn(pattern.forEach))),
    }),
    member: (member) => {
      const devices = this.isExact ? [...this.devices.values()] : undefined
      const changes = { map: this.map, moves: this.moves, devices }
      return { ...member, extraConf: followExtraConf(member.extraConf, changes) }
    },
  }

  /** The kinds of record that hold names. */
  get kinds(): RecordKind[] {
    return Object.keys(this.followers) as RecordKind[]
  }

  reaches<Kind extends RecordKind>(kind: Kind, outline: RecordOutline<Kind>): boolean {
    if (kind !== 'device' || this.devices.has(outline.id) || this.holders.has(outline.id))
      return true
    // Only a head of a list has these facts. A whole record is quickly looked through.
    const { variableCount, computedCount, suppressionCount } = outline as Partial<DeviceFacts>
    return variableCount === undefined || Boolean(computedCount || suppressionCount)
  }

  follow<Kind extends RecordKind>(kind: Kind, record: Records[Kind]): Records[Kind] {
    const follower: Follower<Kind> | undefined = this.followers[kind]
    return follower && !this.map.isEmpty ? follower(record) : record
  }

  private namesIn(template: string): NewNames | undefined {
    return this.map.templates.get(nameKey(template))
  }

  /** A stored pattern follows its devices by itself. */
  private withExcept<Pattern extends { except: string[] }>(pattern: Pattern): Pattern {
    if (this.isExact) return pattern
    const except = pattern.except.map((name) => this.map.device(name))
    return { ...pattern, except: [...new Set(except)].sort(compareNames) }
  }

  private withInputs(device: Records['device'], shortname = device.shortname): Records['device'] {
    const own = this.map.variables.get(nameKey(shortname))
    const variables = followInputs(device.variables, this.map, own)
    const vanished = followInputs(device.vanished, this.map, own)
    return { ...device, variables, vanished }
  }

  private renamed(stored: Records['device']): Records['device'] {
    const shortname = this.devices.get(stored.id)?.to ?? stored.shortname
    const holder = this.holders.get(stored.id)
    const device = this.withInputs(this.refilled(stored, shortname), holder ?? shortname)
    const own = holder === undefined ? undefined : this.map.variables.get(nameKey(holder))
    if (!own) return device
    const renamed = { ...device, ...renameInDevice(device, own) }
    assertDistinct(shortname, renamed.variables)
    return renamed
  }

  /** An instance's texts tell its new name. Its expressions follow as all others do. */
  private refilled(device: Records['device'], shortname: string): Records['device'] {
    const template = this.templates.get(nameKey(device.template ?? ''))
    if (!template || shortname === device.shortname) return { ...device, shortname }
    const filled = reinstance(device, template, template, { shortname })
    const variables = filled.variables.map((variable, index) => {
      const { expression, suppressWhen } = device.variables[index] ?? variable
      return {
        ...variable,
        ...(expression && { expression }),
        ...(suppressWhen && { suppressWhen }),
      }
    })
    return { ...filled, variables }
  }
}

import { nameKey } from '../../domain/names.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import { followsPattern, withInstance } from '../../domain/records/instance.ts'
import { changeOf, type RecordChange, type Records } from '../../domain/records/records.ts'
import { displayFor, instanceName } from '../../domain/templates/each.ts'
import { listElements } from '../../elements/kinds.ts'
import { linkOf, withLinks } from '../../elements/links.ts'
import type { Drafting } from '../patterns/drafting.ts'
import type { Overlay } from '../patterns/overlay.ts'

type Kind = 'display' | 'displayPattern'
type Drawn = Records[Kind]
type NewNames = Map<string, string>

/** As much of a draft as following its renames needs. It may put a record a second time. */
type Following = Drafting & { putAgain(kind: Kind, before: Drawn, after: Drawn): Promise<boolean> }

const linksInTurn = ({ elements }: Drawn): string[] =>
  listElements(elements).flatMap(({ element }) => linkOf(element) ?? [])

/** A link ignores case, so a name that only changes its case is no rename. */
function renamesOf(records: Overlay<{ id: number; name: string }>): NewNames {
  const names: NewNames = new Map()
  for (const [id, now] of records.changed) {
    const former = records.former(id)
    if (now && former && nameKey(former.name) !== nameKey(now.name)) {
      names.set(nameKey(former.name), now.name)
    }
  }
  return names
}

function withoutTaken(names: NewNames, holders: readonly { name: string }[]): NewNames {
  const taken = new Set(holders.map(({ name }) => nameKey(name)))
  return new Map([...names].filter(([key]) => !taken.has(key)))
}

function relinked<One extends Drawn>(drawn: One, names: NewNames): One {
  const elements = withLinks(drawn.elements, (name) => names.get(nameKey(name)) ?? name)
  return elements === drawn.elements ? drawn : { ...drawn, elements }
}

/** What the instances were called before their devices' earlier renames, by keys that are free now. */
function formerNames(
  { original, instances }: Drafting,
  devices: ReadonlyMap<string, string>,
): NewNames {
  const olds = new Map([...devices].map(([old, now]) => [nameKey(now), old]))
  const names: NewNames = new Map()
  for (const { name, instance } of original.display) {
    const pattern = instance && instances.patterns.display.former(instance.pattern)
    const device = instance && instances.devices.former(instance.device)
    const shortname = device && olds.get(nameKey(device.shortname))
    if (pattern && device && shortname) {
      names.set(nameKey(instanceName(pattern, { ...device, shortname })), name)
    }
  }
  return withoutTaken(names, original.display)
}

/** A record whose links have followed, as the rest of the change had left it and as it is now. */
export interface Relinked {
  kind: Kind
  before: Drawn
  after: Drawn
}

/**
 * Makes links follow the displays that a draft renames. That comes last, since an instance's name
 * is only known once its device and its pattern have been put.
 */
export class LinkFollowing {
  /**
   * The records whose links the change has written itself. Those may use the new names already, so
   * in a swap they are left alone, and only a name that nothing has any more is followed.
   */
  private readonly written = new Set<number>()

  private former: NewNames | undefined
  private done: Relinked[] | undefined
  private readonly filed: NewNames = new Map()

  /** A change whose files may still name the instances of `devices` by their old names. */
  read(change: RecordChange, draft: Drafting, devices: ReadonlyMap<string, string>): RecordChange {
    const { kind, before, after } = change
    if ((kind !== 'display' && kind !== 'displayPattern') || !after || devices.size === 0)
      return change
    this.former ??= formerNames(draft, devices)
    const names = new Map([...this.former].filter(([key]) => !draft.has('display', key)))
    return changeOf(kind, before, relinked(after, names)) as RecordChange
  }

  /** A folder goes on knowing displays by names that the server has changed, also in new links. */
  knowAs(known: readonly { id: number; name: string }[], { original }: Drafting): void {
    const stored = new Map(original.display.map(({ id, name }) => [id, name]))
    for (const { id, name } of known) {
      const now = stored.get(id) ?? name
      if (nameKey(now) !== nameKey(name)) this.filed.set(nameKey(name), now)
    }
  }

  note({ kind, before, after }: RecordChange): void {
    if ((kind !== 'display' && kind !== 'displayPattern') || !after) return
    if (!before || !sameJson(linksInTurn(before), linksInTurn(after))) this.written.add(after.id)
  }

  /** Call it when all displays are settled. Only the first call does anything. */
  async follow(draft: Following, pause?: () => Promise<void>): Promise<Relinked[]> {
    if (!this.done) {
      this.done = []
      await this.followAll(draft, pause)
    }
    return this.done
  }

  private async followAll(draft: Following, pause?: () => Promise<void>): Promise<void> {
    const { records, patterns } = draft.instances
    const [ofDisplays, ofPatterns] = [renamesOf(records.display), renamesOf(patterns.display)]
    if (ofDisplays.size + ofPatterns.size + this.filed.size === 0) return
    const vacated = withoutTaken(new Map([...this.filed, ...ofDisplays]), records.display.all())
    const followed = new Map<number, Records['displayPattern']>()
    for (const { id, forEach } of patterns.display.all()) {
      // `{device} pumps` in a link means the pattern of that name for the same template.
      const siblings = patterns.display.all().filter((one) => one.forEach === forEach)
      const own = siblings.flatMap((one) => {
        const key = nameKey(patterns.display.former(one.id)?.name ?? one.name)
        return key === nameKey(one.name) ? [] : [[key, one.name] as const]
      })
      const names = this.written.has(id)
        ? new Map([...vacated, ...withoutTaken(new Map(own), siblings)])
        : new Map([...ofDisplays, ...own])
      const before = await draft.store.get('displayPattern', id)
      const after = before && relinked(before, names)
      if (after && (await this.put(draft, 'displayPattern', before, after))) followed.set(id, after)
    }
    for (const { id, instance } of records.display.all()) {
      const pattern = instance && !instance.own ? followed.get(instance.pattern) : undefined
      if (!pattern && !this.mayLinkTo(draft, id, ofDisplays)) continue
      await pause?.()
      const before = await draft.store.get('display', id)
      if (!before) continue
      const device = draft.instances.devices.now(instance?.device ?? 0)
      const remade = pattern && device && displayFor(pattern, device).elements
      const made = remade ? { ...before, elements: remade } : before
      const isFresh = this.written.has(id) || remade !== undefined
      const after = relinked(made, isFresh ? vacated : ofDisplays)
      // Its pattern cannot name a display that was renamed by itself, so the instance goes its own way.
      const isApart = instance && followsPattern(before) && after !== made
      const next = isApart ? withInstance(after, { ...instance, own: true }) : after
      await this.put(draft, 'display', before, next)
    }
  }

  /** The head of a stored display lists its links, which spares reading the others. */
  private mayLinkTo(draft: Following, id: number, names: NewNames): boolean {
    const head: object | undefined = draft.instances.records.display.former(id)
    if (draft.isSettled('display', id) || !head || !('links' in head)) return true
    return Array.isArray(head.links) && head.links.some((name) => names.has(nameKey(name)))
  }

  private async put(draft: Following, kind: Kind, before: Drawn | undefined, after: Drawn) {
    if (!before || before === after || !(await draft.putAgain(kind, before, after))) return false
    if (!followsPattern(after)) this.done?.push({ kind, before, after })
    return true
  }
}

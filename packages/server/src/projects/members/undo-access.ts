import {
  type Consequence,
  type Labels,
  nameKey,
  parseSelector,
  type Selector,
  selects,
  type Visibility,
} from '@velin/sdk'
import {
  aboutMembers,
  aboutPatterns,
  aboutRenames,
  type DeviceRecord,
  type Draft,
  fewNames,
  kindEntries,
  type MemberRecord,
  memberVisibility,
  type RecordChange,
  type Sentence,
  sameJson,
} from '@velin/sdk/internal'

/** A member with a selector, as the undo leaves them. */
interface Viewer {
  username: string
  selector: Selector
  allowed: Visibility
}

/** `next`, but with some keys as they are in `now`. */
function keeping(keys: ReadonlySet<string>, now: Labels, next: Labels): Labels {
  const isKept = ([key]: [string, string]): boolean => keys.has(nameKey(key))
  const others = Object.entries(next).filter((label) => !isKept(label))
  return Object.fromEntries([...others, ...Object.entries(now).filter(isKept)])
}

/** Keeps an undo from giving a station to a member by taking its labels back. */
export class UndoAccess {
  /** The usernames of those who would have gained a station. */
  readonly withheldFrom = new Set<string>()
  private readonly devices: string[] = []

  private constructor(
    private readonly draft: Draft,
    private readonly viewers: Viewer[],
  ) {}

  /**
   * Call it once the renames are declared. `stepOf` tells what the undo is about to do to a member:
   * someone whom it removes or narrows gains less than their record says now.
   */
  static async open<Changed>(
    draft: Draft,
    members: Changed[],
    stepOf: (member: Changed) => Promise<RecordChange>,
  ): Promise<UndoAccess> {
    const planned = new Map<number, MemberRecord | undefined>()
    for (const member of members) {
      const { kind, before, after } = await stepOf(member)
      if (kind === 'member' && before) planned.set(before.id, after)
    }
    const viewers: Viewer[] = []
    for (const stored of draft.original.member.filter(({ selector }) => selector)) {
      const now = await draft.ripples.follow('member', stored)
      const next = planned.has(now.id) ? planned.get(now.id) : now
      if (!next) continue
      const member = kindEntries.member.undo.grantsAccess(now, next) ? now : next
      const { username, selector = '', extraConf } = member
      viewers.push({
        username,
        selector: parseSelector(selector),
        allowed: memberVisibility(extraConf),
      })
    }
    return new UndoAccess(draft, viewers)
  }

  /** A step as it may be taken: a device keeps each label whose return would show it to someone. */
  async allowed(step: RecordChange): Promise<RecordChange> {
    const { kind, before, after } = step
    if (kind !== 'device' || !before || !after || sameJson(before.labels, after.labels)) return step
    const labels = this.labelsFor(before.labels ?? {}, after)
    if (labels === after.labels) return step
    this.devices.push(after.shortname)
    return {
      kind,
      before,
      after: await this.draft.templates.withEditedFields(after, { ...after, labels }),
    }
  }

  private labelsFor(now: Labels, next: DeviceRecord): Labels | undefined {
    const outsiders = this.viewers.filter(
      ({ selector, allowed }) => allowed.station(next.shortname) && !selects(selector, now),
    )
    const kept = new Set<string>()
    let { labels } = next
    // Old and new labels together may match a selector that neither matches alone.
    for (;;) {
      const gaining = outsiders.filter(({ selector }) => selects(selector, labels))
      if (gaining.length === 0) return labels
      for (const { username, selector } of gaining) {
        this.withheldFrom.add(username)
        for (const term of selector) if (!selects([term], now)) kept.add(nameKey(term.key))
      }
      labels = keeping(kept, now, next.labels ?? {})
    }
  }

  /** Names the devices whose labels do not all go back. */
  get warnings(): Sentence[] {
    return this.devices.length > 0
      ? [aboutMembers.labelsStay({ names: fewNames(this.devices) })]
      : []
  }
}

/** Why an undo cannot be made, if it would show someone a variable or another station's display. */
export function wideningIn(consequences: Consequence[]): Sentence | undefined {
  for (const { exactKind, subject: username, detail: names } of consequences) {
    if (exactKind === 'accessWidened') return aboutRenames.wouldWiden({ username, names })
    if (exactKind === 'displayOpened') return aboutPatterns.wouldOpen({ username, names })
  }
  return undefined
}

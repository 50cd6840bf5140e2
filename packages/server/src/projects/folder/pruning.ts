import type { ProjectFile } from '@velin/sdk'
import {
  aboutSources,
  errorOf,
  nameOf,
  type RecordKind,
  type RecordOutline,
  specified,
} from '@velin/sdk/internal'
import type { Actor } from '../../accounts/actor.ts'
import type { Project } from '../project.ts'
import type { BaselineEntry } from './baseline.ts'
import { holdersOf } from './sources.ts'

interface Terms {
  actor: Actor
  /** Without it nothing is removed, and this only tells what a prune would take. */
  prune?: boolean
  source?: string
  /** Nothing will be removed, so nothing is refused. */
  drift?: boolean
  members?: ProjectFile['members']
}

/** Decides which of the records that a folder lacks a prune removes, and says what it spares. */
export class Pruning {
  readonly #otherAdmins: string[] = []
  /** The names of what each other source holds. */
  readonly #held = new Map<string, string[]>()
  #holders?: Promise<Map<string, string>>
  #sparesCaller = false

  constructor(
    private readonly project: Project,
    private readonly terms: Terms,
  ) {}

  get isAsked(): boolean {
    return Boolean(this.terms.prune)
  }

  async removes(
    kind: RecordKind,
    before: RecordOutline<RecordKind>,
    entry: BaselineEntry | undefined,
  ): Promise<boolean> {
    const { actor, source } = this.terms
    if ('role' in before && before.role === 'admin') {
      if (before.id === actor.id) this.#sparesCaller = true
      else if (!actor.superAdmin) this.#otherAdmins.push(before.username)
      if (before.id === actor.id || !actor.superAdmin) return this.#isShownOnly(before.id)
    }
    if (source === undefined || entry?.hash) return true
    this.#holders ??= holdersOf(this.project, source)
    const holder = (await this.#holders).get(`${kind} ${before.id}`)
    if (holder === undefined) return true
    if (!this.#held.has(holder)) this.#held.set(holder, [])
    this.#held.get(holder)?.push(nameOf(kind, before))
    return false
  }

  /** A list of operators alone has no say about admins, unless a super admin applies it. */
  get #speaksOfAdmins(): boolean {
    const { members = [] } = this.terms
    return members.length === 0 || members.some(({ role }) => role === 'admin')
  }

  #isShownOnly(id: number): boolean {
    const { actor, drift } = this.terms
    return (drift || !this.isAsked) && id !== actor.id && this.#speaksOfAdmins
  }

  /** Refuses a prune of other admins by one who may not remove them, and gives the warnings. */
  finish(): string[] {
    if (!this.isAsked) return []
    const { actor, drift } = this.terms
    const admins = { names: this.#otherAdmins.join(', ') }
    if (admins.names && !drift && this.#speaksOfAdmins) {
      throw errorOf(
        'forbidden',
        aboutSources.adminsNotPruned({ ...admins, cause: specified.contactSuperAdmin() }),
      )
    }
    const held = [...this.#held].map(([source, [name = '', ...rest]]) =>
      aboutSources.heldByOther({ source, name, count: rest.length + 1 }),
    )
    if (drift) return held
    return [
      ...(this.#sparesCaller ? [aboutSources.callerStays({ name: actor.username })] : []),
      ...(admins.names ? [aboutSources.adminsStay(admins)] : []),
      ...held,
    ]
  }
}

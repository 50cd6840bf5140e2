import { errorOf } from '../../domain/errors.ts'
import { nameKey } from '../../domain/names.ts'
import type { DeviceRecord } from '../../domain/records/device.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import type { RecordChange } from '../../domain/records/records.ts'
import type { TemplateRecord } from '../../domain/records/template.ts'
import { shorten } from '../../domain/shorten.ts'
import { instanceFaults } from '../../domain/templates/faults.ts'
import { withEditedFields } from '../../domain/templates/instantiate.ts'
import { fieldsOf } from '../../domain/templates/overrides.ts'
import { TemplateStep } from '../../domain/templates/template-step.ts'
import { fullVariableName } from '../../domain/variable.ts'
import { aboutRules } from '../../sentences/catalogues/rules.ts'
import { aboutTemplates } from '../../sentences/catalogues/templates.ts'
import type { Sentence } from '../../sentences/keys.ts'
import { firstOf } from '../changes/plan-limits.ts'
import type { Ripples } from '../changes/ripples.ts'

/** As much of a draft as its templates need. */
interface Drafting {
  ripples: Ripples
  original: { template: readonly unknown[] }
  find(kind: 'template', name: string): Promise<TemplateRecord | undefined>
}

const mostTemplates = 1000
const faultsNamed = 10
const droppedNamed = 20

/** Refuses a change for some faults, of which it names the first. */
export function refuseFaults(faults: readonly Sentence[]): void {
  if (faults.length === 0) return
  const items = faults.slice(0, faultsNamed)
  const count = faults.length - items.length
  if (count > 0) items.push(aboutRules.andMore({ count }))
  throw errorOf('invalid', aboutRules.list({ items }))
}

/**
 * The templates of a draft. Putting one declares its ripple, so templates are put before devices.
 * Every instance that is put is checked against its template.
 */
export class DraftTemplates {
  /** The templates that were added, changed or removed. */
  readonly changes: RecordChange<'template'>[] = []
  /** The names that the server has given to a folder's templates, by the keys of the folder's own. */
  readonly laterNames = new Map<string, string>()
  private readonly read = new Map<string, TemplateRecord | undefined>()
  private readonly removed = new Map<string, { template: TemplateRecord; users: string[] }>()
  private readonly faults: Sentence[] = []
  private readonly dropped = new Map<number, Sentence[]>()

  constructor(private readonly draft: Drafting) {}

  /** What the template that some files name is called now. */
  nameNow(name: string): string {
    return this.laterNames.get(nameKey(name)) ?? name
  }

  /** A template as the draft has it now. Each is read once. */
  async find(given: string | undefined): Promise<TemplateRecord | undefined> {
    if (!given) return undefined
    const name = this.nameNow(given)
    const key = nameKey(name)
    if (!this.read.has(key)) this.read.set(key, await this.draft.find('template', name))
    return this.read.get(key)
  }

  /**
   * An edit of a device's fields, with what follows for its variables: texts that are filled anew,
   * or another template. `before` is as the ripples leave it.
   */
  async withEditedFields(before: DeviceRecord, after: DeviceRecord): Promise<DeviceRecord> {
    const from =
      (await this.find(before.template)) ??
      this.removed.get(nameKey(before.template ?? ''))?.template
    return withEditedFields(before, after, { from, to: await this.find(after.template) })
  }

  /** Declares what a template's change does to its instances. */
  async note(change: RecordChange<'template'>): Promise<void> {
    const { before, after } = change
    this.changes.push(change)
    if (before) this.read.set(nameKey(before.name), undefined)
    if (after) this.read.set(nameKey(after.name), after)
    if (!before) return
    const key = nameKey(before.name)
    // The renames of this draft have passed over the instances, and so have to over this too.
    const from = await this.draft.ripples.follow('template', before)
    if (!after) this.removed.set(key, { template: from, users: [] })
    else if (before.name === after.name && sameJson(from, after)) return
    const step = after && new TemplateStep(from, after)
    this.draft.ripples.add({
      device: {
        reaches: ({ template }) => nameKey(template ?? '') === key,
        follow: (device) => (step ? this.follow(device, step) : device),
      },
    })
  }

  private follow(device: DeviceRecord, step: TemplateStep): DeviceRecord {
    const next = step.follow(device)
    const dropped = step.dropped(device).map((override) =>
      aboutTemplates.overrideDropped({
        variable: fullVariableName(device.shortname, override.name),
        template: next.template ?? '',
        fields: fieldsOf(override).join(', '),
      }),
    )
    if (dropped.length > 0) this.dropped.set(device.id, dropped)
    return next
  }

  /**
   * A device as it is put. An edit of its fields alone, which keeps the very list of variables that
   * was stored, gets what follows from it here.
   */
  async complete({ before, after }: RecordChange<'device'>): Promise<DeviceRecord | undefined> {
    if (!after || !(after.template || before?.template)) return after
    const isEdit = before?.variables === after.variables && before.vanished === after.vanished
    const device = isEdit ? await this.withEditedFields(before, after) : after
    const { shortname, template: name } = device
    if (!name) return withEditedFields({ ...device, template: before?.template }, device, {})
    const template = await this.find(name)
    const gone = this.removed.get(nameKey(name))
    if (template) this.faults.push(...instanceFaults(device, template).slice(0, faultsNamed))
    else if (gone) gone.users.push(shortname)
    else this.faults.push(aboutTemplates.noTemplate({ device: shortname, template: name }))
    return template ? { ...device, template: template.name } : device
  }

  /** Throws if an instance is wrong, and else gives the plan's warnings. */
  finish(): string[] {
    const added = this.changes.filter(({ before }) => !before).length - this.removed.size
    if (added > 0 && this.draft.original.template.length + added > mostTemplates) {
      throw errorOf('too-large', aboutTemplates.tooMany({ max: mostTemplates }))
    }
    for (const { template, users } of this.removed.values()) {
      if (users.length === 0) continue
      const devices = shorten(users.join(', '), 200)
      const inUse = aboutTemplates.inUse({ template: template.name, count: users.length, devices })
      throw errorOf('conflict', inUse)
    }
    refuseFaults(this.faults)
    return firstOf([...this.dropped.values()].flat(), droppedNamed, aboutTemplates.moreDropped)
  }
}

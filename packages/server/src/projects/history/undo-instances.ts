import { nameKey } from '@velin/sdk'
import {
  aboutTemplates,
  type DeviceRecord,
  differenceOf,
  errorOf,
  instantiate,
  type Override,
  overridesOf,
  reinstance,
  renamedOverrides,
  renamesBetween,
  revertOverrides,
  type Stages,
  sameJson,
  strayOverrides,
  type TemplateRecord,
  withLastingAnchors,
} from '@velin/sdk/internal'
import type { Bench } from '../changes/run-change.ts'
import { revertRecord } from './revert.ts'
import { versionAt } from './versions.ts'

/** A device at some time, with its template as that was then. */
interface Past {
  device: DeviceRecord
  template: TemplateRecord
}

/** What becomes of a device. `next` is absent where it is to go, or to stay gone. */
type Verdict = { next?: DeviceRecord } | 'clash'

/** Only what an admin sets on the device itself. */
function fieldsOnly(device: DeviceRecord): DeviceRecord {
  return { ...device, template: '', variables: [], vanished: [] }
}

/** The overrides that a device had, under the names that their variables have in `now`. */
function overridesIn({ device, template }: Past, now: Pick<DeviceRecord, 'variables'>): Override[] {
  const renames = renamesBetween(device.variables, now.variables)
  const names = new Map(renames.map(({ from, to }) => [nameKey(from), to]))
  return renamedOverrides(overridesOf(device, template), names)
}

/**
 * Takes back what a revision did to the instances of templates. Only their fields and overrides
 * go back, and all else comes from the template as the undo leaves it. So a later change of the
 * template is no clash, and an old value never comes back as an override that nobody made.
 */
export class InstanceUndo {
  private readonly past = new Map<string, TemplateRecord | undefined>()
  private readonly present = new Map<number, TemplateRecord | undefined>()

  constructor(
    private readonly bench: Bench,
    private readonly revision: number,
  ) {}

  private async templateAt(name: string, revision: number): Promise<TemplateRecord | undefined> {
    const { project } = this.bench
    const versions = project.db.selectFrom('record_version').where('kind', '=', 'template')
    for (const { id } of await versions
      .where('name', '=', name)
      .select('id')
      .distinct()
      .execute()) {
      const template = await versionAt(project, 'template', id, revision)
      if (template?.name === name) return template
    }
    return undefined
  }

  private async pastOf(device: DeviceRecord | undefined, at: number): Promise<Past | undefined> {
    if (!device?.template) return undefined
    const key = `${at} ${device.template}`
    if (!this.past.has(key)) this.past.set(key, await this.templateAt(device.template, at))
    const template = this.past.get(key)
    return template && { device, template }
  }

  /** A template as the undo leaves it, whatever it is called by now. */
  private async presentOf({ template: { id } }: Past): Promise<TemplateRecord | undefined> {
    if (!this.present.has(id))
      this.present.set(id, await this.bench.draft.store.get('template', id))
    return this.present.get(id)
  }

  /** An instance of the past, as one of that template today. */
  private async updated(past: Past): Promise<DeviceRecord> {
    const { device, template: old } = past
    const template = await this.presentOf(past)
    if (!template) {
      const names = { device: device.shortname, template: old.name }
      throw errorOf('conflict', aboutTemplates.goneSince(names))
    }
    const renames = renamesBetween(old.variables, template.variables)
    const names = new Map(renames.map(({ from, to }) => [nameKey(from), to]))
    const variables = device.variables.map((one) => ({
      ...one,
      name: names.get(nameKey(one.name)) ?? one.name,
    }))
    const next = { ...device, template: template.name, variables }
    const overrides = renamedOverrides(overridesOf(device, old), names)
    const lasting = withLastingAnchors(overrides, next, template)
    return { ...next, ...instantiate(template, next, lasting, next) }
  }

  private async revertEdit(before: Past, after: Past, now: Past): Promise<Verdict> {
    const { device, template } = now
    const fields = revertRecord('device', {
      before: fieldsOnly(before.device),
      after: fieldsOnly(after.device),
      now: fieldsOnly(device),
    })
    const overrides = revertOverrides({
      before: overridesIn(before, device),
      after: overridesIn(after, device),
      now: overridesOf(device, template),
    })
    if (!fields || !overrides) return 'clash'
    if (strayOverrides(template, overrides).orphans.length > 0) return 'clash'
    // A variable that returns regains its Codes, even if its definitions were deleted with it.
    const present = new Set(
      [...device.variables, ...device.vanished].map(({ name }) => nameKey(name)),
    )
    const wanted = new Set([...overrides, ...template.variables].map(({ name }) => nameKey(name)))
    const returning = before.device.variables.filter(
      ({ name }) => wanted.has(nameKey(name)) && !present.has(nameKey(name)),
    )
    const stored = { variables: device.variables, vanished: [...device.vanished, ...returning] }
    const variables = instantiate(template, fields, overrides, stored)
    return { next: { ...fields, template: template.name, ...variables } }
  }

  /** The revision gave the device another template, or took its template away. */
  private async revertSwitch(before: Past, after: Past | undefined, stages: Stages<DeviceRecord>) {
    const current = after && (await this.presentOf(after))
    const isLater = after && current && current.name === stages.now.template
    const now = isLater ? reinstance(stages.now, current, after.template) : stages.now
    const device = revertRecord('device', { ...stages, now })
    return device ? { next: await this.updated({ ...before, device }) } : 'clash'
  }

  /** Undefined where templates make no difference, and the device goes back as any record does. */
  async verdict(stages: Partial<Stages<DeviceRecord>>): Promise<Verdict | undefined> {
    const { draft } = this.bench
    const before = await this.pastOf(stages.before, this.revision - 1)
    const after = await this.pastOf(stages.after, this.revision)
    if (before && !stages.after)
      return stages.now ? undefined : { next: await this.updated(before) }
    if (before && after && sameJson(stages.now, after.device)) {
      // Nothing has come between, so the record goes back as it was.
      if (sameJson(await this.presentOf(before), before.template)) return { next: before.device }
    }
    const device = stages.now && (await draft.ripples.follow('device', stages.now))
    if (before && stages.after && before.template.id !== after?.template.id) {
      const sides = device && { before: before.device, after: stages.after, now: device }
      return sides && this.revertSwitch(before, after, sides)
    }
    if (!after || (stages.before && !before)) return undefined
    const template = await this.presentOf(after)
    const now = template && device?.template === template.name ? { device, template } : undefined
    if (!before) return now && this.isUnedited(after, now) ? {} : undefined
    const isRipple = !sameJson(before.template, after.template) && this.isUnedited(before, after)
    // One that has since been deleted, or has left the template, has nothing to follow.
    if (!now) return isRipple ? { next: device } : undefined
    const isOfVanished = !isRipple && this.isUnedited(before, after)
    return isOfVanished ? undefined : this.revertEdit(before, after, now)
  }

  /** Whether nothing but its template has changed a device between two times. */
  private isUnedited(earlier: Past, later: Past): boolean {
    const [before, after] = [fieldsOnly(earlier.device), fieldsOnly(later.device)]
    if (differenceOf({ kind: 'device', before, after }, this.bench.draft.names)) return false
    const overrides = overridesOf(later.device, later.template)
    return sameJson(overridesIn(earlier, later.device), overrides)
  }
}

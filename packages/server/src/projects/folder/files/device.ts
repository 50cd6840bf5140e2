import { fullVariableName, type NamedFile, nameKey, writeComext, writeDeviceList } from '@velin/sdk'
import {
  type DeviceRecord,
  type Draft,
  deviceSources,
  escapeFileName,
  type ListedDevice,
  listDevices,
  overridesOf,
  type Source,
  type TemplateRecord,
  writeOverrideFile,
} from '@velin/sdk/internal'
import { identificatorsOf } from '../../changes/identificators.ts'
import { countDevices } from '../../changes/project-store.ts'
import { byKey, hashOf } from '../baseline.ts'
import { chosenEnvironment } from '../environment.ts'
import { blankDevice } from '../withdrawn.ts'
import type { OwnFiles } from './own-files.ts'

/** `filesHash` is `hashOf` the bytes of the device's files. */
function deviceHash(filesHash: string, fields: ListedDevice['fields']): string {
  return hashOf(filesHash, JSON.stringify(fields))
}

/** A device's COMEXT: all its variables, its overrides, or nothing when it has none of those. */
function fileOf(device: DeviceRecord, template?: TemplateRecord): Uint8Array | undefined {
  if (!template) return writeComext(device.variables)
  const overrides = overridesOf(device, template)
  return overrides.length > 0 ? writeOverrideFile(overrides) : undefined
}

/**
 * A merge passes over a file that has not changed, and yet a template's change may have left one of
 * its overrides with no variable. Only reading it shows that.
 */
async function isSound(draft: Draft, { name, build }: Source<'device'>): Promise<boolean> {
  const stored = await draft.find('device', name)
  if (!stored) return true
  const warnings = draft.ignored.length
  const built = await build(await draft.ripples.follow('device', stored))
  draft.ignored.length = warnings
  return built !== undefined
}

export const device: OwnFiles = {
  count: countDevices,

  async write({ project, names, write, remember }) {
    const inPresets = new Set((await project.list('preset')).flatMap(({ trends }) => trends))
    const heads = byKey('device', await project.list('device'))
    const templates = new Map<string, TemplateRecord>()
    for (const { id, name } of await project.list('template')) {
      templates.set(nameKey(name), await project.get('template', id))
    }
    const hashes = new Map<string, string>()
    const blanks: NamedFile[] = []
    for (const [key, { id, shortname }] of heads) {
      const device = await project.get('device', id)
      const { variables } = device
      for (const { name, trend, codes } of variables) {
        const code = trend ? codes?.trend : undefined
        if (code && inPresets.has(code)) names.trends.set(code, fullVariableName(shortname, name))
      }
      const name = `devices/${escapeFileName(shortname)}.COMEXT`
      const bytes = fileOf(device, templates.get(nameKey(device.template ?? '')))
      hashes.set(key, bytes ? hashOf(bytes) : hashOf())
      if (!bytes) continue
      write({ name, bytes })
      blanks.push({ name, bytes: new Uint8Array() })
    }
    const list = { name: 'devices/devices.csv', bytes: writeDeviceList([...heads.values()]) }
    write(list)
    // Read back, so that the hashes are those that a plan of this folder works out.
    for (const { shortname, fields } of listDevices([list, ...blanks]).devices) {
      const key = nameKey(shortname)
      const head = heads.get(key)
      if (head) remember('device', key, head, deviceHash(hashes.get(key) ?? '', fields))
    }
  },

  async read({ job, draft, threeWay, options, tick }, files) {
    const changed = new Set(
      draft.templates.changes.flatMap(({ before }) => (before ? nameKey(before.name) : [])),
    )
    const items = deviceSources(draft, files, {
      limits: job.services.settings.limits,
      defaults: {},
      isProject: true,
      environment: chosenEnvironment(options),
      identificators: identificatorsOf(job),
    }).map(({ listed, ...source }) => {
      const hash = deviceHash(hashOf(...listed.files.map(({ bytes }) => bytes)), listed.fields)
      const mayBeOrphaned =
        listed.files.length > 0 && changed.has(nameKey(listed.fields.template ?? ''))
      // An apply leaves the value of an absent column, and yet it is one that the folder lacks.
      const build: typeof source.build = (stored) =>
        source.build(stored && options.drift ? blankDevice(stored) : stored)
      return { ...source, build, key: nameKey(source.name), hash, standsAlone: true, mayBeOrphaned }
    })
    // Removals come first, so that a new device can take over an identificator.
    await threeWay.settleMissing('device', items)
    for (const item of items) {
      if (!item.mayBeOrphaned || (await isSound(draft, item))) await threeWay.merge(item)
      await tick(item.name)
    }
  },
}

import { fullVariableName, type NamedFile, nameKey, writeComext, writeDeviceList } from '@velin/sdk'
import { deviceSources, escapeFileName, type ListedDevice, listDevices } from '@velin/sdk/internal'
import { identificatorsOf } from '../../changes/identificators.ts'
import { countDevices } from '../../changes/project-store.ts'
import { byKey, hashOf } from '../baseline.ts'
import type { OwnFiles } from './own-files.ts'

/** `filesHash` is `hashOf` the bytes of the device's files. */
function deviceHash(filesHash: string, fields: ListedDevice['fields']): string {
  return hashOf(filesHash, JSON.stringify(fields))
}

export const device: OwnFiles = {
  count: countDevices,

  async write({ project, names, write, remember }) {
    const inPresets = new Set((await project.list('preset')).flatMap(({ trends }) => trends))
    const heads = byKey('device', await project.list('device'))
    const hashes = new Map<string, string>()
    const blanks: NamedFile[] = []
    for (const [key, { id, shortname }] of heads) {
      const { variables } = await project.get('device', id)
      for (const { name, trend, codes } of variables) {
        const code = trend ? codes?.trend : undefined
        if (code && inPresets.has(code)) names.trends.set(code, fullVariableName(shortname, name))
      }
      const name = `devices/${escapeFileName(shortname)}.COMEXT`
      const bytes = writeComext(variables)
      write({ name, bytes })
      hashes.set(key, hashOf(bytes))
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

  async read({ job, draft, threeWay, tick }, files) {
    const items = deviceSources(draft, files, {
      limits: job.services.settings.limits,
      defaults: {},
      identificators: identificatorsOf(job),
    }).map(({ listed, ...source }) => {
      const hash = deviceHash(hashOf(...listed.files.map(({ bytes }) => bytes)), listed.fields)
      return { ...source, key: nameKey(source.name), hash, standsAlone: true }
    })
    // Removals come first, so that a new device can take over an identificator.
    await threeWay.settleMissing('device', items)
    for (const item of items) {
      await threeWay.merge(item)
      await tick(item.name)
    }
  },
}

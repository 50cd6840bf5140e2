import { deflateRawSync } from 'node:zlib'
import {
  type DeviceFields,
  elementsByName,
  escapeFileName,
  extraConfByName,
  FolderZip,
  fullVariableName,
  listDevices,
  type NamedFile,
  nameKey,
  outlineName,
  type ProjectFile,
  type RecordKind,
  type RecordOutline,
  writeComext,
  writeDeviceList,
  writeDisplayFile,
  writeProjectFile,
} from '@velin/sdk'
import type { Project } from '../project.ts'
import {
  type BaselineEntry,
  baselineName,
  byKey,
  deviceHash,
  hashOf,
  writeBaseline,
} from './baseline.ts'
import type { ChangeJob } from './job.ts'
import { projectFileHashes } from './project-file-items.ts'

// In any script this stays under the 255 bytes that a file's name may have.
const displayNameLength = 55

const namesById = (records: { id: number; name: string }[]): Map<number, string> =>
  new Map(records.map(({ id, name }) => [id, name]))

/** Writes a project's text files, a record at a time, and notes what each one said. */
class FolderExport {
  readonly things: BaselineEntry[] = []
  /** The full names of the active trends that presets hold, by Code. */
  private readonly trends = new Map<number, string>()

  constructor(
    private readonly project: Project,
    private readonly write: (file: NamedFile) => void,
  ) {}

  remember(kind: RecordKind, key: string, record: RecordOutline<RecordKind>, hash: string): void {
    this.things.push({ kind, key, name: outlineName(record), id: record.id, hash })
  }

  async devices(): Promise<void> {
    const inPresets = new Set((await this.project.list('preset')).flatMap(({ trends }) => trends))
    const heads = byKey(await this.project.list('device'))
    const hashes = new Map<string, string>()
    const names: NamedFile[] = []
    for (const [key, { id, shortname }] of heads) {
      const { variables } = await this.project.get('device', id)
      for (const { name, trend, codes } of variables) {
        const code = trend ? codes?.trend : undefined
        if (code && inPresets.has(code)) this.trends.set(code, fullVariableName(shortname, name))
      }
      const name = `devices/${escapeFileName(shortname)}.COMEXT`
      const bytes = writeComext(variables)
      this.write({ name, bytes })
      hashes.set(key, hashOf(bytes))
      names.push({ name, bytes: new Uint8Array() })
    }
    const fields: DeviceFields[] = [...heads.values()]
    const list = { name: 'devices/devices.csv', bytes: writeDeviceList(fields) }
    this.write(list)
    // Read back, so that the hashes are those that a plan of this folder works out.
    for (const { shortname, fields } of listDevices([list, ...names]).devices) {
      const key = nameKey(shortname)
      const head = heads.get(key)
      if (head) this.remember('device', key, head, deviceHash(hashes.get(key) ?? '', fields))
    }
  }

  async displays(): Promise<void> {
    const presets = namesById(await this.project.list('preset'))
    const taken = new Set<string>()
    for (const [key, head] of byKey(await this.project.list('display'))) {
      const display = await this.project.get('display', head.id)
      const stem = escapeFileName([...display.name].slice(0, displayNameLength).join(''))
      let name = stem
      for (let copy = 2; taken.has(nameKey(name)); copy++) name = `${stem} (${copy})`
      taken.add(nameKey(name))
      const elements = elementsByName(display.elements, presets)
      const bytes = writeDisplayFile({ ...display, elements })
      this.write({ name: `displays/${name}.json`, bytes })
      this.remember('display', key, head, hashOf(bytes))
    }
  }

  /** It names trends, so the devices have to come first. */
  async projectFile(): Promise<void> {
    const { project } = this
    const displays = namesById(await project.list('display'))
    const fields = await project.fields()
    const { name, location, description } = fields
    const file: ProjectFile = { name, location, description }
    this.remember('project', '', fields, projectFileHashes.project(file))
    file.presets = [...byKey(await project.list('preset'))].map(([key, record]) => {
      const trends = record.trends.flatMap((code) => this.trends.get(code) ?? [])
      const preset = { name: record.name, trends }
      this.remember('preset', key, record, projectFileHashes.preset(preset))
      return preset
    })
    file.smsSets = [...byKey(await project.list('smsSet'))].map(([key, record]) => {
      const set = { phoneNumbers: record.phoneNumbers, active: record.active }
      this.remember('smsSet', key, record, projectFileHashes.smsSet(set))
      return set
    })
    file.members = [...byKey(await project.list('member'))].map(([key, record]) => {
      const { username, role, level } = record
      const extraConf = extraConfByName(record.extraConf, displays)
      const member = role === 'admin' ? { username, role } : { username, role, level, extraConf }
      this.remember('member', key, record, projectFileHashes.member(member))
      return member
    })
    this.write({ name: 'project.json', bytes: writeProjectFile(file) })
  }
}

/** The project folder as a zip. Images never change, so they are read after the snapshot has ended. */
export async function* exportFolder({
  services,
  projectId,
}: ChangeJob): AsyncGenerator<Uint8Array> {
  const project = await services.projects.open(projectId)
  const zip = new FolderZip((bytes) => new Uint8Array(deflateRawSync(bytes, { level: 3 })))
  const chunks: Uint8Array[] = []
  const { folder, backgrounds, revision } = await project.snapshot(async (snapshot) => {
    const folder = new FolderExport(snapshot, (file) => chunks.push(...zip.add(file)))
    await folder.devices()
    await folder.displays()
    await folder.projectFile()
    const backgrounds = byKey(await snapshot.list('background'))
    return { folder, backgrounds, revision: await snapshot.revision() }
  })
  yield Buffer.concat(chunks.splice(0))
  for (const [key, background] of backgrounds) {
    const bytes = await project.image(background.hash)
    const name = `backgrounds/${background.name.split('/').map(escapeFileName).join('/')}`
    folder.remember('background', key, background, hashOf(bytes))
    yield Buffer.concat(zip.add({ name, bytes }))
  }
  const name = baselineName(await services.projects.row(projectId))
  const { number, time } = revision
  const bytes = Buffer.from(writeBaseline({ revision: number, time, things: folder.things }))
  yield Buffer.concat([...zip.add({ name, bytes }), ...zip.end()])
}

import { deflateRawSync } from 'node:zlib'
import { type NamedFile, writeCsv } from '@velin/sdk'
import {
  environmentPath,
  FolderZip,
  filedKinds,
  kindEntries,
  nameOf,
  type ReferenceNames,
  recordKinds,
} from '@velin/sdk/internal'
import type { ChangeJob } from '../changes/job.ts'
import type { Project } from '../project.ts'
import { type BaselineEntry, baselineName, writeBaseline } from './baseline.ts'
import { ownFiles } from './files/index.ts'
import type { FolderWriting } from './files/own-files.ts'

async function namesIn(project: Project): Promise<ReferenceNames> {
  const names: ReferenceNames = { trends: new Map(), displays: new Map(), presets: new Map() }
  for (const kind of recordKinds) {
    const { namedIn } = kindEntries[kind].references
    if (!namedIn) continue
    for (const head of await project.list(kind)) names[namedIn].set(head.id, nameOf(kind, head))
  }
  return names
}

/** The project folder as a zip, made a record at a time. */
export async function* exportFolder({
  services,
  projectId,
}: ChangeJob): AsyncGenerator<Uint8Array> {
  const project = await services.projects.open(projectId)
  const zip = new FolderZip((bytes) => new Uint8Array(deflateRawSync(bytes, { level: 3 })))
  const chunks: Uint8Array[] = []
  const later: ((project: Project) => Promise<NamedFile>)[] = []
  const things: BaselineEntry[] = []
  const { number, time } = await project.snapshot(async (snapshot) => {
    const folder: FolderWriting = {
      project: snapshot,
      names: await namesIn(snapshot),
      write: (file) => chunks.push(...zip.add(file)),
      writeLater: (make) => later.push(make),
      remember: (kind, key, record, hash) =>
        things.push({ kind, key, name: nameOf(kind, record), id: record.id, hash }),
    }
    for (const kind of filedKinds) await ownFiles[kind].write(folder)
    const { environment } = await snapshot.fields()
    // It overlays nothing, and lets the folder be applied to this project again.
    if (environment)
      folder.write({ name: environmentPath(environment), bytes: writeCsv([['shortname']]) })
    return snapshot.revision()
  })
  yield Buffer.concat(chunks.splice(0))
  for (const make of later) yield Buffer.concat(zip.add(await make(project)))
  const name = baselineName(await services.projects.row(projectId))
  const bytes = Buffer.from(writeBaseline({ revision: number, time, things }))
  yield Buffer.concat([...zip.add({ name, bytes }), ...zip.end()])
}

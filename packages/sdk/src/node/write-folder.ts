import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import type { NamedFile } from '../domain/file.ts'
import { isJsonObject } from '../domain/json.ts'
import { defaultLimits } from '../domain/limits.ts'
import { nameKey } from '../domain/names.ts'
import { listDeviceFolder } from '../files/device-folder.ts'
import { namesTemplates } from '../files/device-list.ts'
import { isFileOfEnvironment } from '../files/environment.ts'
import { deviceFileKind } from '../files/file-set.ts'
import { unescapeFileName } from '../workflows/changes/file-names.ts'
import { folderPartOf } from '../workflows/changes/project-folder.ts'
import { projectPaths } from './read-folder.ts'

/** The hash of each file as it was last exported, and as it was last applied. */
interface Manifest {
  exported: Record<string, unknown>
  applied: Record<string, unknown>
}

/** What an export does to a folder. */
export interface FolderUpdate {
  write: NamedFile[]
  remove: string[]
  /** Those of the two lists that hold something which no server is known to have. */
  endangered: string[]
  /** Files of the project's kinds that were made by hand and never applied. They stay. */
  strangers: string[]
}

const manifestPath = '.velin/files.json'
const hashOf = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 16)

const isContent = (path: string): boolean => folderPartOf(path) !== 'baseline'

function hashesOf(files: NamedFile[]): Record<string, string> {
  const content = files.filter(({ name }) => isContent(name))
  return Object.fromEntries(content.map(({ name, bytes }) => [name, hashOf(bytes)]))
}

/** A manifest that is missing or damaged vouches for nothing, so an export asks. */
function readManifest(root: string): Manifest {
  try {
    const { exported, applied } = JSON.parse(fs.readFileSync(join(root, manifestPath), 'utf8'))
    if (isJsonObject(exported) && isJsonObject(applied)) return { exported, applied }
  } catch {}
  return { exported: {}, applied: {} }
}

function textFile(name: string, text: string): NamedFile {
  return { name, bytes: Buffer.from(text) }
}

function manifestFile(manifest: Manifest): NamedFile {
  return textFile(manifestPath, `${JSON.stringify(manifest, null, 1)}\n`)
}

/** The paths, without extensions, of the templates and instances that an export has. */
function subjectsOf(files: NamedFile[]): Set<string> {
  const list = files.find((file) => folderPartOf(file.name) === 'device' && namesTemplates(file))
  const instances = list ? listDeviceFolder([list], defaultLimits).devices : []
  return new Set([
    ...instances.map(({ shortname }) => `devices/${nameKey(shortname)}`),
    ...files
      .filter(({ name }) => folderPartOf(name) === 'template')
      .map(({ name }) => subjectOf(name)),
  ])
}

function subjectOf(path: string): string {
  return deviceFileKind(path) ? nameKey(unescapeFileName(path).replace(/\.[^.]*$/, '')) : ''
}

const isEnvironment = (path: string): boolean => folderPartOf(path) === 'environment'

/** An export or an apply is of one environment, and says nothing of the others' files. */
function ofEnvironments(hashes: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(hashes).filter(([path]) => isEnvironment(path)))
}

/** Works out what an export has to write and remove, and what that would destroy. */
export function planExport(root: string, files: NamedFile[]): FolderUpdate {
  const { exported, applied } = readManifest(root)
  const wanted = hashesOf(files)
  const wantedKeys = new Set(Object.keys(wanted).map(nameKey))
  const update: FolderUpdate = { write: [], remove: [], endangered: [], strangers: [] }
  const current = new Set<string>()
  const subjects = subjectsOf(files)
  for (const path of fs.existsSync(root) ? projectPaths(root).filter(isContent) : []) {
    if (isEnvironment(path) && !wantedKeys.has(nameKey(path))) continue
    const hash = hashOf(fs.readFileSync(join(root, path)))
    const isKnown = hash === exported[path] || hash === applied[path]
    if (hash === wanted[path]) {
      current.add(path)
    } else if (wantedKeys.has(nameKey(path)) || subjects.has(subjectOf(path))) {
      // Left there, a needless file of overrides would bring them back with the next apply.
      update.remove.push(path)
      if (!isKnown) update.endangered.push(path)
    } else if (isKnown) {
      update.remove.push(path)
      if (!(path in exported)) update.endangered.push(path)
    } else {
      update.strangers.push(path)
    }
  }
  // What remembers the export goes last, so that it never speaks of files that are not there yet.
  const changed = files.filter(({ name }) => isContent(name) && !current.has(name))
  const baselines = files.filter(({ name }) => !isContent(name))
  const manifest = {
    exported: { ...ofEnvironments(exported), ...wanted },
    applied: ofEnvironments(applied),
  }
  update.write = [...changed, ...baselines, manifestFile(manifest)]
  return update
}

/** Writes all files aside and then moves them into place. A failure puts everything back. */
export function updateFolder(
  root: string,
  { write, remove }: Pick<FolderUpdate, 'write' | 'remove'>,
) {
  const undoSteps: (() => void)[] = []
  function makeFolder(path: string): void {
    const first = fs.mkdirSync(path, { recursive: true })
    if (first) undoSteps.push(() => fs.rmSync(first, { recursive: true }))
  }
  function move(from: string, to: string): void {
    fs.renameSync(from, to)
    undoSteps.push(() => fs.renameSync(to, from))
  }
  try {
    makeFolder(join(root, '.velin'))
    const aside = fs.mkdtempSync(join(root, '.velin', 'writing-'))
    const discard = (): void => fs.rmSync(aside, { recursive: true, force: true })
    undoSteps.push(discard)
    for (const [index, { bytes }] of write.entries())
      fs.writeFileSync(join(aside, `${index}`), bytes)
    for (const [index, path] of remove.entries())
      move(join(root, path), join(aside, `old-${index}`))
    for (const [index, { name }] of write.entries()) {
      makeFolder(dirname(join(root, name)))
      move(join(aside, `${index}`), join(root, name))
    }
    discard()
  } catch (error) {
    for (const step of undoSteps.reverse()) step()
    throw error
  }
}

/** Notes in `.velin/` that the folder's files were applied, with the environment `env` if any. */
export function rememberApply(
  root: string,
  files: NamedFile[],
  baseline: { name: string; text: string },
  env = '',
) {
  // The name comes from the server, which has no say in where we write.
  if (folderPartOf(baseline.name) !== 'baseline') return
  const { exported, applied } = readManifest(root)
  const used = files.filter(({ name }) => !isEnvironment(name) || isFileOfEnvironment(name, env))
  const manifest = manifestFile({
    exported,
    applied: { ...ofEnvironments(applied), ...hashesOf(used) },
  })
  updateFolder(root, { write: [textFile(baseline.name, baseline.text), manifest], remove: [] })
}

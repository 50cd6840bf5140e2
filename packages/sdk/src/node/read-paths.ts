import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { InvalidFilesError, messageOf } from '../domain/errors.ts'
import type { NamedFile, Problem } from '../domain/file.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { isDeviceListName } from '../files/device-list.ts'
import { isDisplayFileName } from '../files/display-file.ts'
import { deviceFileKind, validateDeviceFileSet } from '../files/file-set.ts'
import { fileSizeRule } from '../files/text.ts'

/** A file that is there and within the limit, but not read yet. */
export interface DiskFile {
  name: string
  size: number
  read(): Uint8Array
}

/** The files that one kind of command takes. */
interface FileKind {
  /** Such as `.JSON`. */
  extensions: string
  /** Where a project folder keeps them. */
  subfolder: string
  accepts(name: string): boolean
  /** Why a file that was named is not taken. */
  refusal(name: string): string
  /** Files in the same folder that always come along. */
  comesAlong?(name: string): boolean
}

const deviceFiles: FileKind = {
  extensions: '.COM, .MAP or .COMEXT',
  subfolder: 'devices',
  accepts: (name) => deviceFileKind(name) !== undefined,
  refusal: (name) => `${validateDeviceFileSet([name])}. A maker's list needs velin device import`,
  comesAlong: isDeviceListName,
}

const displayFiles: FileKind = {
  extensions: '.JSON',
  subfolder: 'displays',
  accepts: isDisplayFileName,
  refusal: () => 'A display has to be a .JSON file',
}

const causes: Record<string, string> = {
  ENOENT: 'There is no such file or folder',
  ENOTDIR: 'There is no such file or folder',
  EACCES: 'Permission to read it is denied',
}

/** Runs a step on one path, and notes its failure so that all are reported together. */
function attempt(path: string, problems: Problem[], step: () => void): void {
  try {
    step()
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : ''
    problems.push({ file: path, message: causes[code] ?? messageOf(error) })
  }
}

/** A folder's files, without the hidden ones and the locks that editors leave. */
function filesIn(folder: string, wanted: (name: string) => boolean): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !/^(\.|~\$)/.test(entry.name) && wanted(entry.name))
    .map(({ name }) => join(folder, name))
    .sort()
}

function filesAt(path: string, kind: FileKind): string[] {
  if (!statSync(path).isDirectory()) {
    if (kind.accepts(path) || kind.comesAlong?.(path)) return [path]
    throw new Error(kind.refusal(path))
  }
  const inner = join(path, kind.subfolder)
  const isProject = existsSync(join(path, 'project.json')) && existsSync(inner)
  const found = filesIn(isProject ? inner : path, kind.accepts)
  if (found.length === 0) throw new Error(`The folder has no ${kind.extensions} file`)
  return found
}

function checkAll(paths: Iterable<string>, problems: Problem[], limits: Limits): DiskFile[] {
  const files: DiskFile[] = []
  for (const name of paths) {
    attempt(name, problems, () => {
      const stats = statSync(name)
      const refusal = stats.isFile() ? fileSizeRule(stats.size, limits) : 'It is not a plain file'
      if (refusal) throw new Error(refusal)
      files.push({ name, size: stats.size, read: () => readFileSync(name) })
    })
  }
  if (problems.length > 0) throw new InvalidFilesError(problems)
  return files
}

function findPaths(paths: readonly string[], kind: FileKind, limits: Limits): DiskFile[] {
  const problems: Problem[] = []
  const byFullPath = new Map<string, string>()
  const add = (found: string[]): void => {
    for (const path of found) byFullPath.set(resolve(path), path)
  }
  for (const path of paths) attempt(path, problems, () => add(filesAt(path, kind)))

  const { comesAlong } = kind
  const found = [...byFullPath.values()]
  if (problems.length === 0 && !found.some(kind.accepts)) {
    problems.push({ file: paths[0] ?? '', message: `Name the ${kind.extensions} files too` })
  }
  if (comesAlong) {
    for (const folder of new Set(found.map((path) => dirname(path)))) {
      attempt(folder, problems, () => add(filesIn(folder, comesAlong)))
    }
  }
  return checkAll(byFullPath.values(), problems, limits)
}

function read({ name, read }: DiskFile): NamedFile {
  return { name, bytes: read() }
}

/**
 * The device files among files and folders, with the `devices.csv` beside them. Each is named by
 * its path. Subfolders are not entered, but a project folder stands for its `devices`.
 * Throws `InvalidFilesError` with every path that is missing or too large.
 */
function findDevicePaths(paths: readonly string[], limits = defaultLimits): DiskFile[] {
  return findPaths(paths, deviceFiles, limits)
}

/** The display files among files and folders, by the rules of `findDevicePaths`. */
function findDisplayPaths(paths: readonly string[], limits = defaultLimits): DiskFile[] {
  return findPaths(paths, displayFiles, limits)
}

/** The device files among files and folders, with the `devices.csv` beside them, for an upload. */
export function readDevicePaths(paths: readonly string[], limits = defaultLimits): NamedFile[] {
  return findDevicePaths(paths, limits).map(read)
}

/** The display files among files and folders, for an upload. */
export function readDisplayPaths(paths: readonly string[], limits = defaultLimits): NamedFile[] {
  return findDisplayPaths(paths, limits).map(read)
}

/** Reads files of any kind. Throws `InvalidFilesError` with each that is missing or too large. */
export function readFiles(paths: readonly string[], limits = defaultLimits): NamedFile[] {
  return checkAll(paths, [], limits).map(read)
}

/** Reads one file, as `readFiles` does. */
export function readFile(path: string, limits = defaultLimits): NamedFile {
  checkAll([path], [], limits)
  return { name: path, bytes: readFileSync(path) }
}

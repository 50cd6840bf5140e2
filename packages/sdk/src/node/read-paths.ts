import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { InvalidFilesError, messageOf } from '../domain/errors.ts'
import type { NamedFile, Problem } from '../domain/file.ts'
import { defaultLimits, type Limits } from '../domain/limits.ts'
import { isDeviceListName, namesTemplates } from '../files/device-list.ts'
import { isDisplayFileName } from '../files/display-file.ts'
import { environmentOfPath } from '../files/environment.ts'
import { deviceFileKind, validateDeviceFileSet } from '../files/file-set.ts'
import { fileSizeRule } from '../files/text.ts'
import type { Companion } from '../files/upload-parts.ts'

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
  /** Whether such a file, by its path, needs no other. */
  standsAlone?(path: string): boolean
}

const deviceFiles: FileKind = {
  extensions: '.COM, .MAP or .COMEXT',
  subfolder: 'devices',
  accepts: (name) => deviceFileKind(name) !== undefined,
  refusal: (name) => `${validateDeviceFileSet([name])}. A maker's list needs velin device import`,
  comesAlong: isDeviceListName,
  standsAlone: (path) => isDeviceListName(path) && namesTemplates(readFile(path)),
}

const templateFiles: FileKind = {
  extensions: deviceFiles.extensions,
  subfolder: 'templates',
  accepts: deviceFiles.accepts,
  refusal: deviceFiles.refusal,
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
  const folder = isProject ? inner : path
  const found = filesIn(folder, kind.accepts)
  if (found.length > 0) return found
  const alone = filesIn(folder, (name) => kind.standsAlone?.(join(folder, name)) ?? false)
  if (alone.length > 0) return alone
  throw new Error(`The folder has no ${kind.extensions} file`)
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
  if (
    problems.length === 0 &&
    !found.some(kind.accepts) &&
    !found.some((path) => kind.standsAlone?.(path))
  ) {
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

/** The files of a folder that lies beside another, if there is one. */
function filesBeside(folder: string, name: string, wanted: (name: string) => boolean): string[] {
  const beside = join(folder, '..', name)
  const isThere = statSync(beside, { throwIfNoEntry: false })?.isDirectory()
  return isThere && resolve(beside) !== resolve(folder) ? filesIn(beside, wanted) : []
}

/** Whether all device files beside a `devices.csv` were asked for, and not only some by name. */
function isWholeFolder(list: string, paths: readonly string[], found: Set<string>): boolean {
  const folder = resolve(dirname(list))
  const asked = paths.map((path) => resolve(path))
  const isNamed = [resolve(list), folder, dirname(folder)].some((path) => asked.includes(path))
  return isNamed && filesIn(folder, deviceFiles.accepts).every((path) => found.has(path))
}

/**
 * The device files among files and folders, with the `devices.csv` beside them, for an upload. A
 * `devices.csv` that names templates brings the `templates` beside its folder along, and one in a
 * folder `devices` the `environments`. An upload stores those templates only with the whole folder.
 */
export function readDevicePaths(paths: readonly string[], limits = defaultLimits): NamedFile[] {
  const files = findDevicePaths(paths, limits).map(read)
  const found = new Set(files.map(({ name }) => resolve(name)))
  const isEnvironment = (name: string): boolean => !!environmentOfPath(`environments/${name}`)
  return files.flatMap((file): (NamedFile | Companion)[] => {
    if (!isDeviceListName(file.name)) return [file]
    const folder = dirname(file.name)
    const isOfProject = basename(resolve(folder)).toLowerCase() === deviceFiles.subfolder
    const usesTemplates = namesTemplates(file, limits)
    const beside = [
      ...(usesTemplates ? filesBeside(folder, 'templates', deviceFiles.accepts) : []),
      ...(isOfProject ? filesBeside(folder, 'environments', isEnvironment) : []),
    ].filter((path) => !found.has(resolve(path)))
    if (beside.length === 0 && !usesTemplates) return [file]
    const isWhole = isWholeFolder(file.name, paths, found)
    for (const path of beside) found.add(resolve(path))
    const all = [file, ...readFiles(beside, limits)]
    return isWhole ? all : all.map((one) => ({ ...one, isCompanion: true }))
  })
}

/** The files of templates among files and folders. A project folder stands for its `templates`. */
export function readTemplatePaths(paths: readonly string[], limits = defaultLimits): NamedFile[] {
  return findPaths(paths, templateFiles, limits).map(read)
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

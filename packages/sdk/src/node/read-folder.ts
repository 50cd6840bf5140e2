import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { InvalidFilesError } from '../domain/errors.ts'
import type { NamedFile } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
import { isDeviceListName } from '../files/device-list.ts'
import { folderDepthOf, folderPartOf } from '../workflows/changes/project-folder.ts'
import { readFiles } from './read-paths.ts'

function pathsBelow(root: string, path: string, depth: number): string[] {
  const stats = statSync(join(root, path), { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return [path]
  if (depth === 0) return []
  return readdirSync(join(root, path)).flatMap((name) =>
    pathsBelow(root, `${path}/${name}`, depth - 1),
  )
}

/** The paths within a folder of the files that belong to the project. */
export function projectPaths(root: string): string[] {
  return readdirSync(root)
    .flatMap((name) => pathsBelow(root, name, folderDepthOf(name)))
    .filter(folderPartOf)
    .sort()
}

/** A project folder's files, named by their paths within it. */
export function readProjectFolder(root: string, limits?: Limits): NamedFile[] {
  const paths = projectPaths(root)
  if (!paths.some((path) => folderPartOf(path) === 'project')) {
    const message = 'The folder has no project.json. velin export writes one'
    throw new InvalidFilesError([{ file: root, message }])
  }
  return readWithin(root, paths, limits)
}

/** What an export has to know of the folder that it is for: its `devices.csv` and environments. */
export function readDeviceLists(root: string): NamedFile[] {
  const paths = existsSync(root) ? projectPaths(root) : []
  const lists = paths.filter(
    (path) => isDeviceListName(path) || folderPartOf(path) === 'environment',
  )
  return readWithin(root, lists)
}

function readWithin(root: string, paths: string[], limits?: Limits): NamedFile[] {
  const files = readFiles(
    paths.map((path) => join(root, path)),
    limits,
  )
  return files.map(({ bytes }, index) => ({ name: paths[index] ?? '', bytes }))
}

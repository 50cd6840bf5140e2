import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { InvalidFilesError } from '../domain/errors.ts'
import type { NamedFile } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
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
  const files = readFiles(
    paths.map((path) => join(root, path)),
    limits,
  )
  return files.map(({ bytes }, index) => ({ name: paths[index] ?? '', bytes }))
}

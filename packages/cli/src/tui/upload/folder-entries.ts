import { readdir, stat } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { compareNames, deviceFileKind, isDeviceListName, isDisplayFileName } from '@velin/sdk'
import { plural } from '../../output/text.ts'

export type UploadKind = 'devices' | 'displays'

/** A row of the folder picker: a folder to go to, or with `kind` one to upload from. */
export interface FolderEntry {
  label: string
  holds: string
  path: string
  kind?: UploadKind
}

const kinds: UploadKind[] = ['devices', 'displays']

async function visibleNames(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => !name.startsWith('.')).sort(compareNames)
}

/** Such as `3 device files`, or nothing. */
function heldOf(kind: UploadKind, names: string[]): string {
  const isDisplay = (name: string): boolean =>
    isDisplayFileName(name) && !/^(project|package(-lock)?|tsconfig)\.json$/.test(name)
  const count = names.filter(kind === 'devices' ? deviceFileKind : isDisplay).length
  if (count > 0) return plural(count, kind === 'devices' ? 'device file' : 'JSON file')
  // Devices that have a template need no file of their own.
  return kind === 'devices' ? (names.find(isDeviceListName) ?? '') : ''
}

async function subfolderAt(folder: string, name: string) {
  const path = join(folder, name)
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory()
  // A folder that is not ours to read is listed, and says why when it is opened.
  const names = isFolder ? await visibleNames(path).catch((): string[] => []) : undefined
  return names ? [{ name, path, names }] : []
}

/** What can be uploaded from a folder or its `devices` and `displays`, then where one can go. */
export async function folderEntries(folder: string): Promise<FolderEntry[]> {
  const names = await visibleNames(folder)
  const subfolders = (await Promise.all(names.map((name) => subfolderAt(folder, name)))).flat()
  const uploads = kinds.flatMap((kind) =>
    [{ name: '', path: folder, names }, ...subfolders.filter(({ name }) => name === kind)]
      .map(({ name, path, names: inside }) => ({
        label: `Upload the ${kind} ${name ? `in ${name}/` : 'here'}`,
        holds: heldOf(kind, inside),
        path,
        kind,
      }))
      .filter(({ holds }) => holds !== ''),
  )
  const ways = subfolders.map(({ name, path, names: inside }) => {
    const held = kinds.map((kind) => heldOf(kind, inside)).filter(Boolean)
    const holds = inside.includes('project.json') ? 'a project folder' : held.join(', ')
    return { label: `${name}/`, holds, path }
  })
  const parent = dirname(folder)
  const up = parent === folder ? [] : [{ label: '../', holds: '', path: parent }]
  return [...uploads, ...up, ...ways]
}

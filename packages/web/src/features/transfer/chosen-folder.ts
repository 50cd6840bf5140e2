import { InvalidFilesError, type Limits, type NamedFile, unpackFolder } from '@velin/sdk'
import { fileSizeRule, folderPartOf } from '@velin/sdk/internal'

/** A project folder that the admin has picked. */
export interface ChosenFolder {
  /** Tells one choice from the next, although their names may be the same. */
  id: number
  name: string
  files: NamedFile[]
}

let lastId = 0

async function read(file: File, name: string, limits: Limits): Promise<NamedFile> {
  const message = fileSizeRule(file.size, limits)
  if (message) throw new InvalidFilesError([{ file: name, message }])
  return { name, bytes: new Uint8Array(await file.arrayBuffer()) }
}

export async function folderOfZip(zip: File, limits: Limits): Promise<ChosenFolder> {
  const packed = await read(zip, zip.name, { ...limits, fileBytes: limits.uploadBytes })
  return { id: ++lastId, name: zip.name, files: unpackFolder(packed, limits) }
}

/** From a folder chooser, whose paths start with the folder's own name. */
export async function folderOfFiles(chosen: File[], limits: Limits): Promise<ChosenFolder> {
  const files: NamedFile[] = []
  for (const file of chosen) {
    const path = file.webkitRelativePath.replace(/^[^/]*\//, '')
    if (folderPartOf(path)) files.push(await read(file, path, limits))
  }
  return { id: ++lastId, name: chosen[0]?.webkitRelativePath.split('/')[0] ?? '', files }
}

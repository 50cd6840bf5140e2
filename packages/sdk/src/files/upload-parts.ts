import { fileName, type NamedFile } from '../domain/file.ts'
import type { Limits } from '../domain/limits.ts'
import { isDeviceListName, namesTemplates } from './device-list.ts'
import { environmentOfPath } from './environment.ts'
import { deviceFileKind } from './file-set.ts'

/** A `devices.csv` or a template that only came along with some of a folder's device files. */
export interface Companion extends NamedFile {
  isCompanion: true
}

/** Whether a file was not asked for, and is there only so that others can be read. */
export const isCompanion = (file: NamedFile): file is Companion => 'isCompanion' in file

/** The files of an upload of devices, by what they are. */
export interface UploadParts {
  devices: NamedFile[]
  templates: NamedFile[]
  environments: NamedFile[]
  /** Whether a `devices.csv` has the column `template`. */
  usesTemplates: boolean
  /** Whether a `devices.csv` says that it lacks some of its folder's files. */
  isPart: boolean
}

const folderOf = ({ name }: NamedFile): string => name.slice(0, -fileName(name).length)

/**
 * Sorts the files of an upload. Any folder of devices may be called `templates`, so its files are
 * templates only where a `devices.csv` in another folder names some.
 */
export function uploadPartsOf(files: readonly NamedFile[], limits: Limits): UploadParts {
  const lists = files.filter(({ name }) => isDeviceListName(name))
  const usesTemplates = lists.some((list) => namesTemplates(list, limits))
  const ofDevices = new Set(lists.map(folderOf))
  const isPart = lists.some(isCompanion)
  const parts: UploadParts = { devices: [], templates: [], environments: [], usesTemplates, isPart }
  for (const file of files) {
    const isTemplate =
      usesTemplates &&
      deviceFileKind(file.name) &&
      /(^|[/\\])templates[/\\]$/i.test(folderOf(file)) &&
      !ofDevices.has(folderOf(file))
    if (isTemplate) parts.templates.push(file)
    else if (environmentOfPath(file.name)) parts.environments.push(file)
    else parts.devices.push(file)
  }
  return parts
}

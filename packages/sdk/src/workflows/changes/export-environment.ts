import type { NamedFile, Problem } from '../../domain/file.ts'
import { defaultLimits } from '../../domain/limits.ts'
import { nameKey } from '../../domain/names.ts'
import { shorten } from '../../domain/shorten.ts'
import { isDeviceListName, readDeviceTable } from '../../files/device-list.ts'
import {
  environmentOfPath,
  environmentPath,
  isFileOfEnvironment,
  keyOfLine,
  readEnvironment,
} from '../../files/environment.ts'
import { splitDeviceList } from '../../files/environment-export.ts'
import { aboutEnvironments } from '../../sentences/catalogues/environments.ts'

const isList = ({ name }: NamedFile): boolean => /^devices\//i.test(name) && isDeviceListName(name)

/** An export with the fields that an environment overlays moved to its file. */
export function withEnvironment(
  exported: readonly NamedFile[],
  env: string,
  folder: readonly NamedFile[],
): NamedFile[] {
  const shared = folder.find(isList)
  const own = folder.find(({ name }) => isFileOfEnvironment(name, env))
  return exported.flatMap((file) => {
    if (!isList(file)) return file
    const split = splitDeviceList(file, { shared, own })
    return [
      { name: file.name, bytes: split.shared },
      { name: own?.name ?? environmentPath(env), bytes: split.own },
    ]
  })
}

/** The files of other environments that an export leaves with rows for no device. */
export function orphanedEnvironments(
  exported: readonly NamedFile[],
  folder: readonly NamedFile[],
): Problem[] {
  const written = new Set(exported.map(({ name }) => nameKey(name)))
  const others = folder.filter(({ name }) => environmentOfPath(name) && !written.has(nameKey(name)))
  const list = others.length > 0 ? exported.find(isList) : undefined
  const reading = list && readDeviceTable(list, defaultLimits)
  if (!reading?.ok) return []
  const table = reading.value
  const known = new Set(table.rows.map((row) => keyOfLine({ table, row })))
  return others.flatMap((file) => {
    const environment = readEnvironment(file, defaultLimits)
    const names = [...(environment.ok ? environment.value.lines : [])]
      .filter(([key]) => !known.has(key))
      .map(([, line]) => line.table.text(line.row, 'shortname'))
    if (names.length === 0) return []
    const message = aboutEnvironments.orphanedRows({ names: shorten(names.join(', '), 200) })
    return { file: file.name, message }
  })
}

import { fileName, type NamedFile } from '../domain/file.ts'
import { compareNames, nameKey } from '../domain/names.ts'
import { aboutRules } from '../sentences/catalogues/rules.ts'
import { specified } from '../sentences/catalogues/specified.ts'
import { type Sentence, verbatim } from '../sentences/keys.ts'
import { quote } from './text.ts'

/** The three kinds of device file, by extension. */
export type DeviceFileKind = 'COM' | 'MAP' | 'COMEXT'

/** The files of one device. */
export interface DeviceFileSet {
  shortname: string
  files: NamedFile[]
}

const kinds: DeviceFileKind[] = ['COM', 'MAP', 'COMEXT']

/** Which device file a name's extension says it is, if any. */
export function deviceFileKind(name: string): DeviceFileKind | undefined {
  return kinds.find((kind) => name.toUpperCase().endsWith(`.${kind}`))
}

/** A file's name without its folders and its extension. */
function baseName(path: string): string {
  return fileName(path)
    .replace(/\.[^.]*$/, '')
    .normalize('NFC')
}

function causeOfRefusal(paths: readonly string[]): Sentence | undefined {
  for (const name of paths.map(fileName)) {
    if (!deviceFileKind(name)) return aboutRules.notDeviceFile({ file: quote(name) })
    if (!/^[^.]+\.[^.]+$/.test(name)) return aboutRules.oneDot({ file: quote(name) })
  }
  const [first = '', ...others] = paths.map(baseName)
  const other = others.find((name) => nameKey(name) !== nameKey(first))
  if (other) return aboutRules.namesDiffer({ first: quote(first), other: quote(other) })

  const ofKind = (kind: DeviceFileKind): string[] =>
    paths.filter((path) => deviceFileKind(path) === kind)
  const repeated = kinds.find((kind) => ofKind(kind).length > 1)
  if (repeated)
    return aboutRules.repeatedKind({
      files: ofKind(repeated).map(quote).map(verbatim),
      kind: repeated,
    })
  if (ofKind('COM').length > ofKind('MAP').length)
    return aboutRules.missingFile({ file: `${first}.MAP` })
  if (ofKind('COM').length < ofKind('MAP').length)
    return aboutRules.missingFile({ file: `${first}.COM` })
  return undefined
}

/** Checks that names are one device's: a COMEXT, a COM and a MAP, or all three. */
export function validateDeviceFileSet(names: readonly string[]): string | undefined {
  if (names.length === 0) return specified.selectDeviceFiles()
  const cause = causeOfRefusal(names)
  return cause && aboutRules.because({ what: specified.selectDeviceFiles(), cause })
}

/** The device's shortname: as the COM spells it when there is one, whatever the files' order. */
export function shortnameOf(files: readonly NamedFile[]): string {
  const leading = files.find(({ name }) => deviceFileKind(name) === 'COM') ?? files[0]
  return baseName(leading?.name ?? '')
}

/** Groups device files by base name, without checking the groups. */
export function groupByBaseName(files: readonly NamedFile[]): DeviceFileSet[] {
  const groups = new Map<string, NamedFile[]>()
  for (const file of files) {
    const key = nameKey(baseName(file.name))
    groups.set(key, [...(groups.get(key) ?? []), file])
  }
  return [...groups.values()]
    .map((group) => ({ shortname: shortnameOf(group), files: group }))
    .sort((a, b) => compareNames(a.shortname, b.shortname))
}

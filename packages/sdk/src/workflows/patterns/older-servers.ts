import type { VelinClient } from '../../client/client.ts'
import { refuseLaterElements } from '../../client/kept-elements.ts'
import { errorOf } from '../../domain/errors.ts'
import type { NamedFile } from '../../domain/file.ts'
import { defaultLimits } from '../../domain/limits.ts'
import { isDisplayFileName, readDisplayFile } from '../../files/display-file.ts'
import { mayNamePattern } from '../../files/pattern-keys.ts'
import { aboutPatterns } from '../../sentences/catalogues/patterns.ts'

function namesPattern(file: NamedFile): boolean {
  if (!isDisplayFileName(file.name) || !mayNamePattern(file, defaultLimits)) return false
  const reading = readDisplayFile(file)
  return !reading.ok || Boolean(reading.value.forEach ?? reading.value.insteadOf)
}

/**
 * An older server would take `forEach` for an unknown key, and store one display named `{device}`.
 * And it would store later kinds of element, links and expressions, and do nothing with them.
 */
export async function assertKeepsPatterns(
  client: VelinClient,
  files: readonly NamedFile[],
): Promise<void> {
  if (await client.supports('displays.map')) return
  const file = (await client.supports('patterns.list')) ? undefined : files.find(namesPattern)
  if (file) throw errorOf('unsupported', aboutPatterns.notKept({ file: file.name }))
  for (const one of files.filter(({ name }) => isDisplayFileName(name))) {
    const reading = readDisplayFile(one)
    if (reading.ok) refuseLaterElements(one.name, reading.value.elements ?? {})
  }
}

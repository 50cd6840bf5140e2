import type { VelinClient } from '../../client/client.ts'
import { refuseLaterElements } from '../../client/kept-elements.ts'
import type { DisplayFile } from '../../domain/display.ts'
import { errorOf } from '../../domain/errors.ts'
import type { NamedFile } from '../../domain/file.ts'
import { defaultLimits } from '../../domain/limits.ts'
import { nameKey } from '../../domain/names.ts'
import type { DisplayElements } from '../../elements/kinds.ts'
import { laterUseIn } from '../../elements/later.ts'
import { isDisplayFileName, readDisplayFile } from '../../files/display-file.ts'
import { mayNamePattern } from '../../files/pattern-keys.ts'
import { aboutPatterns } from '../../sentences/catalogues/patterns.ts'
import type { DisplaySummary } from '../../wire/displays.ts'

function namesPattern(file: NamedFile): boolean {
  if (!isDisplayFileName(file.name) || !mayNamePattern(file, defaultLimits)) return false
  const reading = readDisplayFile(file)
  return !reading.ok || Boolean(reading.value.forEach ?? reading.value.insteadOf)
}

/** Gives the elements that the project has under a file's name. It asks for each list once. */
function storedElements(client: VelinClient) {
  let displays: Promise<DisplaySummary[]> | undefined
  let patterns: ReturnType<VelinClient['patterns']['list']> | undefined
  return async ({ name, forEach }: DisplayFile): Promise<DisplayElements | undefined> => {
    const isNamed = (one: { name: string }): boolean => nameKey(one.name) === nameKey(name)
    if (forEach) {
      patterns ??= client.patterns.list()
      const found = (await patterns).displays.find(
        (one) => isNamed(one) && nameKey(one.forEach) === nameKey(forEach),
      )
      return found && (await client.patterns.getDisplay({ id: found.id })).elements
    }
    displays ??= client.displays.list()
    const found = (await displays).find(isNamed)
    return found && (await client.displays.get({ id: found.id })).elements
  }
}

/**
 * An older server would take `forEach` for an unknown key, and store one display named `{device}`.
 * And it would store later kinds of element, links and expressions, and do nothing with them.
 */
export async function assertKeepsPatterns(
  client: VelinClient,
  files: readonly NamedFile[],
  isNew = false,
): Promise<void> {
  if (await client.supports('displays.map')) return
  const file = (await client.supports('patterns.list')) ? undefined : files.find(namesPattern)
  if (file) throw errorOf('unsupported', aboutPatterns.notKept({ file: file.name }))
  const storedAs = storedElements(client)
  for (const one of files.filter(({ name }) => isDisplayFileName(name))) {
    const reading = readDisplayFile(one)
    if (!reading.ok || !laterUseIn(reading.value.elements ?? {})) continue
    const stored = isNew ? undefined : await storedAs(reading.value)
    refuseLaterElements(one.name, reading.value.elements ?? {}, stored)
  }
}

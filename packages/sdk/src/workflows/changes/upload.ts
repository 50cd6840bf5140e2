import type { VelinClient } from '../../client/client.ts'
import { assertKeepsDevices } from '../../client/kept-fields.ts'
import { fileName, type NamedFile } from '../../domain/file.ts'
import { isJsonObject } from '../../domain/json.ts'
import { defaultLimits, type Limits } from '../../domain/limits.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import { readJsonFile } from '../../files/json-file.ts'
import { isCompanion, uploadPartsOf } from '../../files/upload-parts.ts'
import { isBackgroundName } from '../../rules/displays.ts'
import { assertKeepsPatterns } from '../patterns/older-servers.ts'
import type { DeviceUploadOptions } from './events.ts'
import { type ChangeEvent, type ChangeOptions, limitsFor, withConsent } from './events.ts'
import { unescapeFileName } from './file-names.ts'
import { assertKeepsConnections, assertKeepsTemplates } from './older-servers.ts'
import { assertWithinLimits, packParcels } from './parcels.ts'

/** An image that a display may ask for. It is read only if one does. */
export interface NearbyImage {
  /** Its path, in the same terms as the displays' names. */
  name: string
  read(): Uint8Array | Promise<Uint8Array>
}

/** What an upload of displays may be told. */
export interface DisplayUploadOptions extends ChangeOptions {
  /** Those that lie beside a display which names them, or in a `backgrounds` folder, come along. */
  images?: readonly NearbyImage[]
}

/**
 * Uploads COM, MAP and COMEXT files with their `devices.csv`: all of them or none, or one by one
 * to a server that has only the specification's calls. Throws `InvalidFilesError` with every problem.
 * Files in a folder `templates` are the templates that `devices.csv` names, and a row with a template
 * and no file is a device with no overrides. `readDevicePaths` gives the files so.
 */
export async function* uploadDevices(
  client: VelinClient,
  given: NamedFile[],
  options: DeviceUploadOptions = {},
): AsyncGenerator<ChangeEvent> {
  const { defaults, signal } = options
  const limits = await limitsFor(client, 'changes.uploadDevices')
  assertWithinLimits(given, limits ?? defaultLimits)
  const parts = uploadPartsOf(given, limits ?? defaultLimits)
  // One device's file is not to change forty through their template.
  const templates = parts.templates.filter((file) => !isCompanion(file))
  // A server that knows no environments is none of them.
  const environments = (await client.supports('environments')) ? parts.environments : []
  const files = [...parts.devices, ...templates, ...environments]
  await assertKeepsConnections(client, files)
  await assertKeepsTemplates(client, templates)
  await assertKeepsDevices(client, [{ labels: defaults?.labels }])
  if (limits) {
    const { uploadDevices: send } = client.changes
    const matters = parts.usesTemplates || environments.length > 0
    const allFiles = matters ? !parts.isPart : undefined
    const form = { ...defaults, allFiles, files: packParcels(files, limits) }
    yield* withConsent((consent) => send({ ...form, ...consent }, { signal }), options)
  } else {
    const { uploadDevicesOneByOne } = await import('./one-by-one.ts')
    yield* uploadDevicesOneByOne(client, files, options)
  }
}

/** One spelling of a path, whatever its case, its escapes and its way through `..`. */
function pathKey(path: string): string {
  const steps: string[] = []
  for (const step of path.split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop()
    else if (step !== '.' && step !== '') steps.push(step)
  }
  return nameKey(steps.join('/'))
}

function backgroundOf(display: NamedFile, limits: Limits): string | undefined {
  const json = readJsonFile(display, limits)
  if (!json.ok || !isJsonObject(json.value)) return undefined
  const [, name] = Object.entries(json.value).find(([key]) => nameKey(key) === 'background') ?? []
  return typeof name === 'string' && isBackgroundName(name) ? name : undefined
}

/** The images that displays ask for, each under the name that they know it by. */
async function backgroundsOf(
  displays: NamedFile[],
  images: readonly NearbyImage[],
  limits: Limits,
): Promise<NamedFile[]> {
  if (images.length === 0) return []
  const nearby = byNameKey(images, ({ name }) => pathKey(unescapeFileName(name)))
  const found = new Map<string, NamedFile>()
  for (const display of displays) {
    const name = backgroundOf(display, limits)
    if (!name || found.has(nameKey(name))) continue
    const folder = unescapeFileName(display.name.slice(0, -fileName(display.name).length))
    const image = ['', 'backgrounds/', '../backgrounds/']
      .map((place) => nearby.get(pathKey(folder + place + name)))
      .find(Boolean)
    if (image) found.set(nameKey(name), { name, bytes: await image.read() })
  }
  return [...found.values()]
}

/** Uploads display files with their backgrounds, on the same terms as `uploadDevices`. */
export async function* uploadDisplays(
  client: VelinClient,
  files: NamedFile[],
  options: DisplayUploadOptions = {},
): AsyncGenerator<ChangeEvent> {
  const { signal } = options
  const limits = await limitsFor(client, 'changes.uploadDisplays')
  await assertKeepsPatterns(client, files)
  const images = await backgroundsOf(files, options.images ?? [], limits ?? defaultLimits)
  assertWithinLimits([...files, ...images], limits ?? defaultLimits)
  if (limits) {
    const { uploadDisplays: send } = client.changes
    const form = { files: packParcels(files, limits), images }
    yield* withConsent((consent) => send({ ...form, ...consent }, { signal }), options)
  } else {
    const { uploadDisplaysOneByOne } = await import('./one-by-one.ts')
    yield* uploadDisplaysOneByOne(client, { files, images }, options)
  }
}

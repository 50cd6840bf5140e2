import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { unsupported } from '../../client/transport.ts'
import { errorOf } from '../../domain/errors.ts'
import { fileName, type NamedFile } from '../../domain/file.ts'
import { defaultLimits, type Limits } from '../../domain/limits.ts'
import type { Place } from '../../domain/records/entry.ts'
import { type FiledKind, filedKinds, placeOf } from '../../domain/records/records.ts'
import {
  assertEnvironmentName,
  environmentOfPath,
  environmentsIn,
} from '../../files/environment.ts'
import { aboutEnvironments } from '../../sentences/catalogues/environments.ts'
import { aboutSources } from '../../sentences/catalogues/sources.ts'
import { assertKeepsPatterns } from '../patterns/older-servers.ts'
import { type ChangeEvent, type ChangeOptions, limitsFor, withConsent } from './events.ts'
import { withEnvironment } from './export-environment.ts'
import { assertKeepsConnections, assertKeepsTemplates } from './older-servers.ts'
import { assertWithinLimits, listZip, packParcels, unpackZip } from './parcels.ts'

/** The parts of a project folder. `baseline` is a file of `.velin/`. */
export type FolderPart = FiledKind | 'baseline' | 'environment'

const baselines: Place = {
  top: '.velin',
  depth: 1,
  holds: (path) => /^\.velin\/[\da-f]+\.json$/.test(path),
}

const environments: Place = {
  top: 'environments',
  depth: 1,
  holds: (path) => environmentOfPath(path) !== undefined,
}

function partAt(top: string) {
  const name = top.toLowerCase()
  if (name === baselines.top) return { part: 'baseline', ...baselines } as const
  if (name === environments.top) return { part: 'environment', ...environments } as const
  const part = filedKinds.find((kind) => placeOf(kind).top === name)
  return part && { part, ...placeOf(part) }
}

/** How many steps below a name at the top of a project folder the project's files may lie. */
export function folderDepthOf(top: string): number {
  return partAt(top)?.depth ?? 0
}

/** Which part of a project folder a path within it is. Other files are none of our business. */
export function folderPartOf(path: string): FolderPart | undefined {
  const [top = '', ...rest] = path.split('/')
  // Hidden files, the locks that editors leave, and ways out of the folder.
  if (rest.some((step) => /^(\.|~\$|$)|\\/.test(step))) return undefined
  const place = partAt(top)
  return place && rest.length <= place.depth && place.holds(path) ? place.part : undefined
}

/** The parts that 0.1.0 declared. */
export type FirstFolderPart = Exclude<FolderPart, 'template' | 'environment'>

/** Which of those a path is. A program of 0.1.0 has no case for a later part. */
export function firstFolderPartOf(path: string): FirstFolderPart | undefined {
  const part = folderPartOf(path)
  return part === 'template' || part === 'environment' ? undefined : part
}

/** The folder that holds `project.json`, since people often zip a folder and not its contents. */
function rootOf(names: string[]): string {
  const roots = names
    .filter((name) => folderPartOf(fileName(name)) === 'project')
    .map((name) => name.slice(0, -fileName(name).length))
  return roots.sort((a, b) => a.length - b.length)[0] ?? ''
}

/** The files of a project folder in a zip. Sizes are checked before anything is unpacked. */
export function unpackFolder(zip: NamedFile, limits: Limits = defaultLimits): NamedFile[] {
  const slashed = (name: string): string => name.replaceAll('\\', '/')
  const root = rootOf(listZip(zip).map(([name]) => slashed(name)))
  const inRoot = (name: string): string => slashed(name).slice(root.length)
  const isWanted = (name: string): boolean =>
    slashed(name).startsWith(root) && folderPartOf(inRoot(name)) !== undefined
  return unpackZip(zip, isWanted, limits).map(({ name, bytes }) => ({ name: inRoot(name), bytes }))
}

/** What an export may be told. */
export interface ExportOptions extends RequestOptions {
  /** The fields that this environment overlays go to its file, and `devices.csv` keeps its own. */
  env?: string
  /** The files of the folder that the export is for. Only `devices.csv` and the environments count. */
  folder?: readonly NamedFile[]
  /** Export although the project has another environment. */
  force?: boolean
}

/** The environment that the project has to have. Where a folder has some, an empty one is none. */
async function expectedEnvironment(client: VelinClient, options: ExportOptions) {
  const { env, folder = [], force } = options
  if (env === undefined && environmentsIn(folder).length === 0) return undefined
  if (env !== undefined) assertEnvironmentName(env)
  if (await client.supports('environments')) return force ? undefined : (env ?? '')
  if (env === undefined) return undefined
  throw errorOf('unsupported', aboutEnvironments.cannotExport())
}

/** The files of the project's folder, by their paths within it. */
export async function exportFolder(
  client: VelinClient,
  options: ExportOptions = {},
): Promise<NamedFile[]> {
  const { env, folder = [], force: _force, ...sending } = options
  const query = { env: await expectedEnvironment(client, options) }
  const response = await client.changes.export(query, sending)
  const bytes = new Uint8Array(await response.arrayBuffer())
  // Limits are for what goes in. Whatever a server holds has to be able to come out.
  const unlimited = { ...defaultLimits, fileBytes: Infinity, uploadBytes: Infinity }
  const files = unpackFolder({ name: 'The export', bytes }, unlimited)
  if (env === undefined && environmentsIn(folder).length === 0) return files
  // The server's file of its environment is blank, and must not take the place of the folder's.
  const shared = files.filter(({ name }) => folderPartOf(name) !== 'environment')
  return env === undefined ? shared : withEnvironment(shared, env, folder)
}

/** What an apply may be told. With `dryRun` it only plans. */
export interface ApplyOptions extends ChangeOptions {
  /** Remove the devices, displays and the like that the folder does not have. */
  prune?: boolean
  /** Overwrite what has changed both on the server and in the folder. */
  force?: boolean
  /** Disregard `.velin/`, and so also take back what has changed only on the server. */
  overwrite?: boolean
  /** Lay `environments/NAME.csv` over `devices.csv`. */
  env?: string
  /** The server keeps the baseline under this name, and `.velin/` is not used. */
  source?: string
  /** What history says of the change. */
  message?: string
  /** Only plan, and list every difference between folder and project, whoever made it. */
  drift?: boolean
  /** Add the project that `project.json` names, with the folder as its contents. */
  create?: boolean
  /** For a program that cannot write `.velin/` back: the server remembers what followed on it. */
  remember?: boolean
}

/** An older server would apply the folder as if these had not been given. */
async function assertTakesOptions(client: VelinClient, options: ApplyOptions): Promise<void> {
  for (const option of ['env', 'source', 'message', 'drift'] as const) {
    if (options[option] === undefined || options[option] === false) continue
    if (await client.supports(option === 'env' ? 'environments' : 'sources')) continue
    throw errorOf('unsupported', aboutSources.optionNotTaken({ option }))
  }
}

/**
 * Plans and applies the files of a project folder, named by their paths within it. Nothing is
 * stored without `yes`, `expect` or `confirm`. Write the outcome's `baseline` back into the folder.
 */
export async function* applyFolder(
  client: VelinClient,
  folder: NamedFile[],
  options: ApplyOptions = {},
): AsyncGenerator<ChangeEvent> {
  const { prune, force, overwrite, env, source, message, drift, confirm, signal } = options
  const limits = await limitsFor(client, options.create ? 'changes.applyAsNew' : 'changes.apply')
  if (!limits) throw unsupported()
  await assertTakesOptions(client, options)
  const wanted = folder.filter(({ name }) => {
    const part = folderPartOf(name)
    return part && !((overwrite || drift || source !== undefined) && part === 'baseline')
  })
  assertWithinLimits(wanted, limits)
  await assertKeepsConnections(client, wanted)
  await assertKeepsTemplates(
    client,
    wanted.filter(({ name }) => folderPartOf(name) === 'template'),
  )
  await assertKeepsPatterns(client, wanted, options.create)
  const files = packParcels(wanted, limits)
  const terms = { prune, force, env, source, message, drift: drift || undefined, allFiles: true }
  // Without a source, leaving out `.velin/` is what overwrites.
  const memory = source === undefined ? { remember: options.remember } : { overwrite }
  const send = options.create ? client.changes.applyAsNew : client.changes.apply
  yield* withConsent((consent) => send({ ...consent, ...terms, ...memory, files }, { signal }), {
    ...options,
    dryRun: drift || options.dryRun,
    confirm: (plan) => (force || plan.conflicts.length === 0) && !!confirm && confirm(plan),
  })
}

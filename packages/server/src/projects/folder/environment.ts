/** A project remembers its environment, so that one server never gets another's addresses. */
import { type NamedFile, nameKey, valueOrThrow } from '@velin/sdk'
import {
  aboutEnvironments,
  type Draft,
  environmentFile,
  environmentOfPath,
  environmentsIn,
  errorOf,
  folderPartOf,
  isFileOfEnvironment,
  type Records,
} from '@velin/sdk/internal'
import type { FolderReading } from './files/own-files.ts'

/** Refuses any environment but the project's own. An empty `given` is none. */
export function assertEnvironment({ environment: own }: Records['project'], given: string): void {
  if (!own || nameKey(own) === nameKey(given)) return
  const message = given
    ? aboutEnvironments.another({ own, given })
    : aboutEnvironments.none({ own })
  throw errorOf('conflict', message)
}

const environmentsOf = ({ files }: FolderReading['options']): NamedFile[] =>
  files.filter(({ name }) => folderPartOf(name) === 'environment')

/** The file of the environment that an apply names. Throws if the folder lacks it. */
export function chosenEnvironment(options: FolderReading['options']): NamedFile | undefined {
  if (options.env === undefined) return undefined
  return valueOrThrow(environmentFile(environmentsOf(options), options.env))
}

/** Makes an apply's environment the project's, also where the project's other fields are kept. */
export function enterEnvironment({ draft, options }: FolderReading): void {
  const [project] = draft.original.project
  const environment = environmentOfPath(chosenEnvironment(options)?.name ?? '')
  if (project && !options.force) assertEnvironment(project, environment ?? '')
  const names = environment ? '' : environmentsIn(environmentsOf(options)).join(', ')
  if (names) draft.notes.warnings.push(aboutEnvironments.unused({ names }))
  if (nameKey(project?.environment ?? '') === nameKey(environment ?? '')) return
  draft.ripples.add({
    project: {
      reaches: () => true,
      follow: ({ environment: _former, ...fields }) => ({
        ...fields,
        ...(environment && { environment }),
      }),
    },
  })
}

/** An upload names no environment, so it takes the project's own from among its files. */
export function uploadedEnvironment(draft: Draft, files: NamedFile[]): NamedFile | undefined {
  const own = draft.original.project[0]?.environment
  if (!own) {
    const names = environmentsIn(files).join(', ')
    if (names) draft.notes.warnings.push(aboutEnvironments.unused({ names }))
    return undefined
  }
  const file = files.find(({ name }) => isFileOfEnvironment(name, own))
  draft.notes.warnings.push(
    file
      ? aboutEnvironments.laidOver({ own, file: file.name })
      : aboutEnvironments.notUploaded({ own }),
  )
  return file
}

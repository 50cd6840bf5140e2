import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { InvalidFilesError, type NamedFile, nameKey, readProjectFile } from '@velin/sdk'
import { aboutChanges, folderPartOf } from '@velin/sdk/internal'
import type { Context, ProjectScope } from '../framework/context.ts'
import { UsageError } from '../framework/exit.ts'
import { pick, projectKind } from '../framework/find.ts'

async function nameIn(context: Context, files: NamedFile[]): Promise<string> {
  const file = files.find(({ name }) => folderPartOf(name) === 'project')
  if (!file) {
    throw new InvalidFilesError([{ file: 'project.json', message: aboutChanges.missingFile() }])
  }
  const reading = readProjectFile(file, (await context.client.capabilities())?.limits)
  if (!reading.ok) throw new InvalidFilesError(reading.problems)
  return reading.value.name
}

/** Another project's folder is refused for its identificators, which does not say why. */
export async function warnOfOtherProject(
  context: Context,
  { client }: ProjectScope,
  files: NamedFile[],
): Promise<void> {
  const names = Promise.all([nameIn(context, files), client.projects.info()])
  const [named, project] = await names.catch(() => [])
  if (!named || !project || nameKey(named) === nameKey(project.name)) return
  context.output.warn(`The folder names the project "${named}", and "${project.name}" is chosen.`)
}

/** The project that is exported: the chosen one, or else the one that the folder already names. */
export async function projectToExport(context: Context, dir: string): Promise<ProjectScope> {
  const name = 'project.json'
  const path = join(dir, name)
  if (context.settings.project || !existsSync(path)) return context.project()
  const named = await nameIn(context, [{ name, bytes: readFileSync(path) }])
  const { id } = pick(await context.projects(), `name:${named}`, projectKind)
  return { id, client: context.client.forProject(id) }
}

/**
 * The project that a folder goes to: the chosen one, or else the one that it names. Undefined when
 * it is to be created. The profile's project does not count then, or it would be renamed instead.
 */
export async function projectOfFolder(
  context: Context,
  files: NamedFile[],
  mayCreate: boolean,
): Promise<ProjectScope | undefined> {
  const { client, flags, env, settings } = context
  const chosen = mayCreate ? flags.project || env.VELIN_PROJECT : settings.project
  if (chosen && !mayCreate) return context.project()
  const name = await nameIn(context, files)
  const projects = await context.projects()
  const isCalled = (text: string) => projects.some((one) => nameKey(one.name) === nameKey(text))
  if (chosen && nameKey(chosen) !== nameKey(name)) {
    if (isCalled(chosen) || /^(id:|name:|\d+$)/.test(chosen)) return context.project()
    throw new UsageError(
      `There is no project "${chosen}", and --create adds the one that project.json names: "${name}".`,
    )
  }
  if (isCalled(name)) {
    const { id } = pick(projects, `name:${name}`, projectKind)
    return { id, client: client.forProject(id) }
  }
  if (mayCreate) return undefined
  throw new UsageError(
    `No project is chosen, and you have none called "${name}", as project.json says.`,
    '--create adds it, and --project NAME chooses another',
  )
}

import { type Diagnosis, isVelinError, type Project, type VelinClient } from '@velin/sdk'
import { closestName, shellWord } from '@velin/sdk/internal'
import type { Context } from '../framework/context.ts'
import { CommandError, UsageError } from '../framework/exit.ts'
import { perhaps } from '../framework/unknown-name.ts'

/** So many projects are asked at once. */
const atOnce = 8

type Asked = { reference: string; around: Date | undefined }

/** Digits are an id, unless they come after `name:` or no device has that id. */
async function ask(client: VelinClient, { reference, around }: Asked): Promise<Diagnosis> {
  const [, only, id] = /^(id:)?(\d{1,15})$/.exec(reference) ?? []
  const byName = () => client.why.get({ device: reference.replace(/^name:/, ''), around })
  if (id === undefined) return byName()
  return client.why.get({ deviceId: Number(id), around }).catch((error) => {
    if (only || !isVelinError(error, 'not-found')) throw error
    return byName()
  })
}

async function inEach<T>(projects: Project[], work: (project: Project) => Promise<T[]>) {
  const results: T[] = []
  for (let start = 0; start < projects.length; start += atOnce) {
    results.push(...(await Promise.all(projects.slice(start, start + atOnce).map(work))).flat())
  }
  return results
}

async function noSuchDevice(context: Context, projects: Project[], name: string): Promise<Error> {
  const names = await inEach(projects, async ({ id }) =>
    (await context.client.forProject(id).devices.list()).map(({ shortname }) => shortname),
  )
  const nearest = closestName(name, names)
  return new CommandError(perhaps(`None of your projects has a device "${name}".`, nearest), {
    code: 'not-found',
    hint: nearest === undefined ? 'velin watchdog' : `velin why ${shellWord(nearest)}`,
  })
}

async function askEverywhere(context: Context, asked: Asked): Promise<Diagnosis> {
  const projects = await context.projects()
  const readable: Project[] = []
  const all = await inEach(projects, (project) =>
    ask(context.client.forProject(project.id), asked).then(
      (diagnosis) => [diagnosis],
      (error) => {
        if (isVelinError(error, 'not-found')) readable.push(project)
        else if (isVelinError(error, 'invalid') || projects.length === 1) throw error
        else context.output.warn(`Project ${project.name} could not be read: ${error.message}`)
        return []
      },
    ),
  )
  const present = all.filter(({ state }) => state !== 'deleted')
  const [first, ...others] = present.length > 0 ? present : all
  if (first && others.length === 0) return first
  if (first) {
    const choices = [first, ...others].map(({ project }) => `-p ${shellWord(project)}`)
    const message = `${choices.length} projects have a device "${asked.reference}".`
    throw new UsageError(message, `add ${choices.slice(0, atOnce).join(', or ')}`)
  }
  if (readable.length < projects.length) {
    throw new CommandError(`No project that could be read has a device "${asked.reference}".`)
  }
  throw await noSuchDevice(context, readable, asked.reference)
}

/**
 * Asks about a device. A typed project is the only one to look in. A saved one is only the first,
 * since the name may come from a status of all projects.
 */
export async function findDiagnosis(context: Context, asked: Asked): Promise<Diagnosis> {
  // Asking what the server can do would cost every answer a call, so only a failure does.
  const require = () => context.require('why.get', 'say why a device is silent')
  if (context.settings.project !== undefined) {
    const { client } = await context.project()
    try {
      return await ask(client, asked)
    } catch (error) {
      if (!isVelinError(error, 'not-found') && !isVelinError(error, 'unsupported')) throw error
      await require()
      if (context.flags.project !== undefined) throw error
    }
  }
  await require()
  return askEverywhere(context, asked)
}

import { nameKey, splitVariableName } from '@velin/sdk'
import type { Project } from '../project.ts'

type Missing = { id: number; variables: string[] }[]

async function findMissingVariables(project: Project): Promise<Missing> {
  const displays = await project.digests('display')
  const missing = new Set(displays.flatMap(({ digest }) => digest.map(nameKey)))
  for (const module of new Set([...missing].map((name) => splitVariableName(name).module))) {
    const device = await project.byName('device', module)
    for (const { name } of device?.variables ?? []) missing.delete(`${module}.${nameKey(name)}`)
  }
  return displays
    .map(({ id, digest }) => ({
      id,
      variables: digest.filter((name) => missing.has(nameKey(name))),
    }))
    .filter(({ variables }) => variables.length > 0)
}

/** A project's page asks on every visit, and the answer takes reading most of the project. */
let last: { state: string; missing: Missing } | undefined

/** The displays that are bound to variables which do not exist. */
export async function missingVariables(project: Project): Promise<Missing> {
  const state = `${project.id} ${await project.state()}`
  const missing = last?.state === state ? last.missing : await findMissingVariables(project)
  last = { state, missing }
  return missing
}

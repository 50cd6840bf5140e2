import type { RequestOptions, VelinClient } from '../../client/client.ts'
import { isVelinError, type VelinError } from '../../domain/errors.ts'
import type { Project } from '../../wire/projects.ts'

/** As much of a project as it takes to ask it and to name it. */
export type NamedProject = Pick<Project, 'id' | 'name'>

/** A row of a list that spans projects. */
export type OfProject<Row> = Row & { projectId: number; projectName: string }

/** The rows of several projects. With anything in `unread`, they are not all. */
export interface AcrossProjects<Row> {
  rows: OfProject<Row>[]
  unread: OfProject<{ error: VelinError }>[]
}

/** Projects that are asked at once. */
const abreast = 6

export function ofProject<Row>({ id, name }: NamedProject, row: Row): OfProject<Row> {
  return { ...row, projectId: id, projectName: name }
}

/** Whether a failure may be that of one project alone, so that the others are still worth reading. */
export function isOfOneProject(error: unknown): error is VelinError {
  return isVelinError(error, 'internal', 'not-found', 'forbidden', 'bad-response', 'disk-full')
}

/**
 * Reads a list in each project, a few at a time, and joins them in the projects' order. A project
 * that fails is named in `unread`. A server that cannot be reached fails it all.
 */
export async function readAcrossProjects<Row, One extends NamedProject>(
  client: VelinClient,
  projects: readonly One[],
  read: (client: VelinClient, project: One) => Promise<Row[]>,
): Promise<AcrossProjects<Row>> {
  async function readOne(project: One): Promise<AcrossProjects<Row>> {
    try {
      const rows = await read(client.forProject(project.id), project)
      return { rows: rows.map((row) => ofProject(project, row)), unread: [] }
    } catch (error) {
      if (!isOfOneProject(error)) throw error
      return { rows: [], unread: [ofProject(project, { error })] }
    }
  }

  const parts: AcrossProjects<Row>[] = []
  for (let at = 0; at < projects.length; at += abreast) {
    parts.push(...(await Promise.all(projects.slice(at, at + abreast).map(readOne))))
  }
  return { rows: parts.flatMap(({ rows }) => rows), unread: parts.flatMap(({ unread }) => unread) }
}

/** Which projects a function covers. */
export interface ProjectsOptions extends RequestOptions {
  /**
   * By default, all that the signed-in admin may open. A server with only the specification's
   * calls cannot say whose an ordinary admin's credentials are, and so needs this.
   */
  listProjects?: () => Promise<Project[]>
}

/** Only a super admin may list every project. Any other has to say who they are, as `me` does. */
export async function ownProjects(
  client: VelinClient,
  { listProjects, ...options }: ProjectsOptions = {},
  me: () => Promise<{ id: number }> = () => client.session.current({}, options),
): Promise<Project[]> {
  if (listProjects) return listProjects()
  try {
    return await client.projects.list({}, options)
  } catch (error) {
    if (!isVelinError(error, 'forbidden')) throw error
    return client.projects.listOfAdmin({ adminId: (await me()).id }, options)
  }
}

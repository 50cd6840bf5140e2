import type { AcrossProjects, Project } from '@velin/sdk'
import type { Context } from '../framework/context.ts'
import { CommandError, UsageError } from '../framework/exit.ts'
import type { Column } from '../output/columns.ts'

export type Unread = AcrossProjects<unknown>['unread']

export const allProjectsOption = {
  allProjects: { description: 'Of all your projects. Each line then begins with its project' },
} as const

export const projectColumn: Column<object & { projectName?: string }> = {
  header: 'Project',
  value: ({ projectName }) => projectName,
}

/** What `--all-projects` covers. A saved project does not narrow it, and a typed one is at odds. */
export async function allProjects(context: Context): Promise<Project[]> {
  if (context.flags.project !== undefined) {
    throw new UsageError('Give either --all-projects or --project.')
  }
  const projects = await context.projects()
  if (projects.length === 0) context.output.warn('You have no projects.')
  return projects
}

export function unreadText({ projectName, error }: Unread[number]): string {
  return `Project ${projectName} could not be read: ${error.message}`
}

/** What a list says in place of "there is none" when it lacks a project. */
export const partlyEmpty = 'There is none in the projects that could be read.'

/** Call it once the list is printed. One that lacks a project is no success. */
export function assertAllRead(unread: Unread): void {
  if (unread.length > 0) throw new CommandError(unread.map(unreadText).join('\n'))
}

export function mutedText(project: string, status: string): string {
  return `Project ${project} is ${status}, so it sends no notifications.`
}

import type { VelinClient } from '../client/client.ts'
import type { Project } from '../wire/projects.ts'

/** Whether the client's project would have no admin without this one. */
export async function isOnlyAdmin(project: VelinClient, adminId: number): Promise<boolean> {
  const admins = await project.members.listAdmins()
  return admins.length === 1 && admins[0]?.id === adminId
}

/** The projects that deleting an admin's account would leave with no admin. */
export async function projectsWithOnlyAdmin(
  client: VelinClient,
  adminId: number,
): Promise<Project[]> {
  const projects = await client.projects.listOfAdmin({ adminId })
  const areAlone = await Promise.all(
    projects.map(({ id }) => isOnlyAdmin(client.forProject(id), adminId)),
  )
  return projects.filter((_, index) => areAlone[index])
}

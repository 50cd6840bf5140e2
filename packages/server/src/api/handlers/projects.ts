import type { Contract, Project } from '@velin/sdk'
import {
  aboutAuditActions,
  aboutAuditDetails,
  aboutHistory,
  aboutProjects,
  errorOf,
} from '@velin/sdk/internal'
import { getAccount } from '../../accounts/accounts.ts'
import type { Actor } from '../../accounts/actor.ts'
import { audit } from '../../accounts/audit.ts'
import { projectIdsOf } from '../../accounts/supervision.ts'
import { deleteProject } from '../../backups/archives/delete-project.ts'
import { noteAddress } from '../../plant/notes/keep-note.ts'
import type { ProjectRow } from '../../platform/storage/system-schema.ts'
import { allowHost, canonicalAddress } from '../../projects/addresses.ts'
import { saveFirstRecords } from '../../projects/first-records.ts'
import { indexedProject } from '../../projects/project-index.ts'
import type { Services } from '../../projects/services.ts'
import type { Handlers } from '../calls/handler.ts'
import { reachesProject } from '../calls/token-limits.ts'

function toProject(row: ProjectRow, fields = indexedProject(row)): Project {
  return {
    ...fields,
    id: row.id,
    database: row.label,
    createdAt: new Date(row.created_at),
    createdBy: row.created_by,
    updatedAt: new Date(row.updated_at),
    updatedBy: row.updated_by,
  }
}

/** From the project's own database, which the index may trail. */
export async function readProject(
  { projects }: Pick<Services, 'projects'>,
  id: number,
): Promise<Project> {
  const [row, project] = [await projects.row(id), await projects.open(id)]
  const { time, actor } = await project.revision()
  return toProject(
    { ...row, updated_at: time, updated_by: actor },
    await project.head('project', 0),
  )
}

/** A token for one project does not learn of the others. */
async function listProjects({
  projects,
  caller,
}: Pick<Services, 'projects'> & { caller: Actor }): Promise<Project[]> {
  const rows = await projects.list()
  return rows.filter(({ id }) => reachesProject(caller, id)).map((row) => toProject(row))
}

export const projectHandlers: Handlers<Pick<Contract, 'projects' | 'addresses'>> = {
  projects: {
    list: (context) => listProjects(context),
    async listOfAdmin({ projects, storage, caller, input }) {
      await getAccount(storage.system, 'admin', input.adminId)
      const own = new Set(await projectIdsOf(storage.system, input.adminId))
      return (await listProjects({ projects, caller })).filter(({ id }) => own.has(id))
    },
    remove: ({ input, caller, ...services }) => deleteProject(services, caller, input.id),
    setStatus: async ({ change, input }) =>
      change.save('project', { ...(await change.fields()), status: input.status }),
    async add({ projects, caller, input: { database, ...fields } }) {
      const intent = { actor: caller, action: aboutHistory.addProject() }
      const id = await projects.create(database, intent, (first) => saveFirstRecords(first, fields))
      return readProject({ projects }, id)
    },
    async edit({ change, input: { version, ...fields } }) {
      await change.assertCurrent('project', await change.head('project', 0), version)
      await change.save('project', { ...(await change.fields()), ...fields })
    },
    info: ({ projects, project }) => readProject({ projects }, project.id),
  },

  addresses: {
    list: ({ storage, project }) =>
      storage.system
        .selectFrom('allowed_address')
        .select(['address', 'allowed_by as allowedBy'])
        .where('project_id', '=', project.id)
        .orderBy('address')
        .execute(),
    async allow({ project, caller, input: { address }, ...services }) {
      await allowHost(services, project.id, caller, address)
      await noteAddress({ ...services, project, caller }, 'addressAllowed', address)
    },
    async remove({ storage, events, log, project, caller, input: { address } }) {
      const own = storage.system.deleteFrom('allowed_address').where('project_id', '=', project.id)
      const removed = await own.where('address', '=', canonicalAddress(address)).executeTakeFirst()
      if (removed.numDeletedRows === 0n) {
        throw errorOf('not-found', aboutProjects.addressNotListed({ address }))
      }
      await audit(
        storage.system,
        caller,
        aboutAuditActions.disallowedAddress(),
        address,
        aboutAuditDetails.project({ id: project.id }),
      )
      await noteAddress({ storage, log, project, caller }, 'addressWithdrawn', address)
      await events.publish('addressesChanged', { projectId: project.id })
    },
  },
}

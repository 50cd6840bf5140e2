import {
  type Call,
  isInService,
  isProjectAccess,
  type MemberRecord,
  type ProjectRecord,
  parseRouteId,
  projectStatusName,
  rightsOfLevel,
  VelinError,
} from '@velin/sdk'
import type { Caller } from '../../accounts/actor.ts'
import { authenticate } from '../../accounts/authenticate.ts'
import { stillSignedIn } from '../../accounts/still-signed-in.ts'
import { assertSupervises } from '../../accounts/supervision.ts'
import type { SystemDatabase } from '../../platform/storage/system-schema.ts'
import type { Services } from '../../projects/services.ts'
import type { Admission, Job, Target } from './job.ts'

/** All of a request that decides whether it is let in. Its body is not part of that. */
export interface Knock {
  address: string
  authorization?: string
  target: Target
}

const notAnAdmin = 'You are not an admin of this project.'

const forbidden = (message: string): VelinError => new VelinError('forbidden', message)

function idIn(text: string | undefined, subject: string): number {
  const id = parseRouteId(text?.trim())
  if (id === null) throw new VelinError('invalid', `${subject} has to be an id.`)
  return id
}

async function locate(
  db: SystemDatabase,
  what: NonNullable<Call['locates']>,
  id: number,
): Promise<number> {
  if (what === 'project') return id
  const column = what === 'device' ? 'device_id' : 'identificator'
  const query =
    what === 'display'
      ? db.selectFrom('display').select('project_id').where('id', '=', id)
      : db.selectFrom('ident').select('project_id').where(column, '=', id)
  const row = await query.executeTakeFirst()
  if (!row) throw new VelinError('not-found', `There is no ${what} ${id}.`)
  return row.project_id
}

async function projectIdOf(db: SystemDatabase, { locates }: Call, target: Target): Promise<number> {
  if (target.currentProject) return idIn(target.currentProject, 'The Current-Project header')
  if (locates) return locate(db, locates, idIn(target.param, `The ${locates} in the path`))
  throw new VelinError('invalid', "This call needs a project's id in the Current-Project header.")
}

async function assertAdministers(db: SystemDatabase, caller: Caller, id: number): Promise<void> {
  if (caller.superAdmin) return
  const membership = db.selectFrom('membership').selectAll().where('project_id', '=', id)
  if (await membership.where('account_id', '=', caller.id).executeTakeFirst()) return
  throw forbidden(notAnAdmin)
}

async function admitMember(
  { projects }: Services,
  { access }: Call,
  projectId: number,
  userId: number,
): Promise<MemberRecord> {
  const project = await projects.open(projectId)
  const member = await project.find('member', userId)
  if (member?.role !== 'user') throw forbidden('This user is not a member of the project.')
  const { status }: ProjectRecord = await project.fields()
  if (!isInService(status)) {
    throw forbidden(`The project is ${projectStatusName(status)}, so it is closed to its users.`)
  }
  const rights = rightsOfLevel(member.level)
  if (access === 'memberWithAet' && !rights.aet) {
    throw forbidden('Your rights in this project do not include alarms, events and trends.')
  }
  if (access === 'memberWithCommands' && !rights.commands) {
    throw forbidden('Your rights in this project do not include commands.')
  }
  return member
}

async function admitToProject(
  services: Services,
  call: Call,
  target: Target,
  caller: Caller,
): Promise<Admission> {
  const { system } = services.storage
  const projectId = await projectIdOf(system, call, target)
  await services.projects.row(projectId)
  if (caller.kind === 'admin') await assertAdministers(system, caller, projectId)
  if (call.access.startsWith('member')) {
    const userId = caller.kind === 'user' ? caller.id : idIn(target.viewAs, 'Velin-View-As')
    return { caller, projectId, member: await admitMember(services, call, projectId, userId) }
  }
  if (call.locates && target.currentProject) {
    const id = idIn(target.param, `The ${call.locates} in the path`)
    if ((await locate(system, call.locates, id)) !== projectId) {
      throw new VelinError('not-found', `There is no ${call.locates} ${id} in the current project.`)
    }
  }
  return { caller, projectId }
}

function assertKind({ access, method }: Call, target: Target, caller: Caller): void {
  if (access === 'signedIn') return
  if (access !== 'user' && !access.startsWith('member')) {
    if (caller.kind === 'admin') return
    throw forbidden('This call is for admins. Users sign in to the runner.')
  }
  if (caller.kind === 'user') return
  if (access === 'user' || target.viewAs === undefined)
    throw forbidden('This call is for plain users.')
  if (method !== 'GET') throw forbidden('Viewing as a user is read-only.')
}

async function authorize(
  services: Services,
  call: Call,
  target: Target,
  caller: Caller,
): Promise<Admission> {
  const { access } = call
  assertKind(call, target, caller)

  if (!caller.superAdmin) {
    if (access === 'superAdmin' || access === 'projectSuperAdmin') {
      throw forbidden(call.refusal ?? 'Only a super admin may do this.')
    }
    if (access === 'self' && idIn(target.param, 'The admin in the path') !== caller.id) {
      throw forbidden("Only a super admin may do this with another admin's account.")
    }
    if (access === 'supervisor') {
      await assertSupervises(
        services.storage.system,
        caller,
        idIn(target.param, 'The user in the path'),
      )
    }
  }
  return isProjectAccess(access) ? admitToProject(services, call, target, caller) : { caller }
}

/** Checks sign-in and the call's access rule, and finds the call's project. */
export async function admit(services: Services, call: Call, knock: Knock): Promise<Admission> {
  const { access } = call
  if (access === 'anyone') return {}
  const isForUsers = access === 'user' || (access.startsWith('member') && !knock.target.viewAs)
  const caller = await authenticate(services, knock, isForUsers ? 'user' : 'admin')
  return authorize(services, call, knock.target, caller)
}

type Admitted = Pick<Job, 'caller' | 'target'>

/** Makes the same checks anew, for a request that was let in some time ago. */
export async function admitAgain(
  services: Services,
  call: Call,
  { caller, target }: Admitted,
): Promise<Admission> {
  if (!caller) return {}
  return authorize(services, call, target, await stillSignedIn(services.storage.system, caller))
}

/** The caller as a handler gets them, able to confirm their rights once a lock has been won. */
export function confirming(services: Services, call: Call, job: Admitted): Caller | undefined {
  const { caller } = job
  if (!caller) return undefined

  const confirm: Caller['confirm'] = async ({ system = services.storage.system, project }) => {
    const storage = { ...services.storage, system }
    const now = await admitAgain({ ...services, storage }, call, job)
    if (now.caller?.superAdmin) return
    if (caller.superAdmin)
      throw forbidden('You are no longer a super admin, so nothing was changed.')
    // The index of members follows a project's commit, so it may not know of the last one yet.
    const isRemoved = now.projectId && project && !(await project.findHead('member', caller.id))
    if (isRemoved) throw forbidden(notAnAdmin)
  }
  return { ...caller, confirm }
}

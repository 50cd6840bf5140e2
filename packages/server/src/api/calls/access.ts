import { type Call, isInService, projectStatus, rightsOfLevel, type VelinError } from '@velin/sdk'
import {
  aboutAccess,
  aboutTokens,
  errorOf,
  isProjectAccess,
  type ProjectRecord,
  parseRouteId,
  type Sentence,
  verbatim,
} from '@velin/sdk/internal'
import type { Caller } from '../../accounts/actor.ts'
import { authenticate } from '../../accounts/authenticate.ts'
import { stillSignedIn } from '../../accounts/still-signed-in.ts'
import { assertAdministers, assertSupervises } from '../../accounts/supervision.ts'
import type { SystemDatabase } from '../../platform/storage/system-schema.ts'
import { stationsSelectedFor } from '../../projects/members/stations.ts'
import type { Services } from '../../projects/services.ts'
import type { Admission, Job, NamedCall, Target } from './job.ts'
import { assertTokenReaches, reachesProject } from './token-limits.ts'

/** All of a request that decides whether it is let in. Its body is not part of that. */
export interface Knock {
  address: string
  authorization?: string
  target: Target
}

const notAnAdmin = aboutAccess.notAdmin()

const forbidden = (message: Sentence): VelinError => errorOf('forbidden', message)

function idIn(text: string | undefined, subject: Sentence): number {
  const id = parseRouteId(text?.trim())
  if (id === null) throw errorOf('invalid', aboutAccess.notId({ subject }))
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
  if (!row) throw errorOf('not-found', aboutAccess[`${what}Unknown`]({ id }))
  return row.project_id
}

async function projectIdOf(db: SystemDatabase, { locates }: Call, target: Target): Promise<number> {
  if (target.currentProject) return idIn(target.currentProject, aboutAccess.projectHeader())
  if (locates) return locate(db, locates, idIn(target.param, aboutAccess[`${locates}InPath`]()))
  throw errorOf('invalid', aboutAccess.needsProject())
}

async function admitMember(
  { projects }: Services,
  { access }: Call,
  projectId: number,
  userId: number,
): Promise<Pick<Admission, 'member' | 'selected'>> {
  const project = await projects.open(projectId)
  const member = await project.find('member', userId)
  if (member?.role !== 'user') throw forbidden(aboutAccess.notMember())
  const { status }: ProjectRecord = await project.fields()
  if (!isInService(status)) {
    throw forbidden(
      status === projectStatus.new ? aboutAccess.projectNew() : aboutAccess.projectSuspended(),
    )
  }
  const rights = rightsOfLevel(member.level)
  if (access === 'memberWithAet' && !rights.aet) {
    throw forbidden(aboutAccess.noAet())
  }
  if (access === 'memberWithCommands' && !rights.commands) {
    throw forbidden(aboutAccess.noCommands())
  }
  return { member, selected: await stationsSelectedFor(project, member) }
}

async function admitToProject(
  services: Services,
  call: Call,
  target: Target,
  caller: Caller,
): Promise<Admission> {
  const { system } = services.storage
  const projectId = await projectIdOf(system, call, target)
  if (caller.token && !reachesProject(caller, projectId)) {
    throw forbidden(aboutTokens.otherProject(caller.token))
  }
  await services.projects.row(projectId)
  if (caller.kind === 'admin') await assertAdministers(system, caller, projectId)
  if (call.access.startsWith('member')) {
    const userId =
      caller.kind === 'user' ? caller.id : idIn(target.viewAs, aboutAccess.viewAsHeader())
    return { caller, projectId, ...(await admitMember(services, call, projectId, userId)) }
  }
  if (call.locates && target.currentProject) {
    const id = idIn(target.param, aboutAccess[`${call.locates}InPath`]())
    if ((await locate(system, call.locates, id)) !== projectId) {
      throw errorOf('not-found', aboutAccess[`${call.locates}Elsewhere`]({ id }))
    }
  }
  return { caller, projectId }
}

function assertKind({ access, method }: Call, target: Target, caller: Caller): void {
  if (access === 'signedIn') return
  if (access !== 'user' && !access.startsWith('member')) {
    if (caller.kind === 'admin') return
    throw forbidden(aboutAccess.forAdmins())
  }
  if (caller.kind === 'user') return
  if (access === 'user' || target.viewAs === undefined) throw forbidden(aboutAccess.forUsers())
  if (method !== 'GET') throw forbidden(aboutAccess.readOnlyView())
}

async function authorize(
  services: Services,
  call: NamedCall,
  target: Target,
  caller: Caller,
): Promise<Admission> {
  const { access } = call
  assertKind(call, target, caller)
  assertTokenReaches(call, caller.token)

  if (!caller.superAdmin) {
    if (access === 'superAdmin' || access === 'projectSuperAdmin') {
      throw forbidden(call.refusal ? verbatim(call.refusal) : aboutAccess.superAdminOnly())
    }
    if (access === 'self' && idIn(target.param, aboutAccess.adminInPath()) !== caller.id) {
      throw forbidden(aboutAccess.ownAccountOnly())
    }
    if (access === 'supervisor') {
      await assertSupervises(
        services.storage.system,
        caller,
        idIn(target.param, aboutAccess.userInPath()),
      )
    }
  }
  return isProjectAccess(access) ? admitToProject(services, call, target, caller) : { caller }
}

/** Checks sign-in and the call's access rule, and finds the call's project. */
export async function admit(services: Services, call: NamedCall, knock: Knock): Promise<Admission> {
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
  call: NamedCall,
  { caller, target }: Admitted,
): Promise<Admission> {
  if (!caller) return {}
  return authorize(services, call, target, await stillSignedIn(services.storage.system, caller))
}

/** The caller as a handler gets them, able to confirm their rights once a lock has been won. */
export function confirming(services: Services, call: NamedCall, job: Admitted): Caller | undefined {
  const { caller } = job
  if (!caller) return undefined

  const confirm: Caller['confirm'] = async ({ system = services.storage.system, project }) => {
    const storage = { ...services.storage, system }
    const now = await admitAgain({ ...services, storage }, call, job)
    if (now.caller?.superAdmin) return
    if (caller.superAdmin) throw forbidden(aboutAccess.noLongerSuperAdmin())
    // The index of members follows a project's commit, so it may not know of the last one yet.
    const isRemoved = now.projectId && project && !(await project.findHead('member', caller.id))
    if (isRemoved) throw forbidden(notAnAdmin)
  }
  return { ...caller, confirm }
}

import { type Contract, extraConfWarnings, type ProjectUser, parseExtraConf } from '@velin/sdk'
import {
  aboutAccounts,
  aboutRecords,
  errorOf,
  type MemberRecord,
  selectorFaults,
  selectorWarnings,
  withAccess,
} from '@velin/sdk/internal'
import { findAccount, listAccounts, toAdmin, toUser } from '../../accounts/accounts.ts'
import type {
  AccountKind,
  AccountRow,
  SystemDatabase,
} from '../../platform/storage/system-schema.ts'
import type { ProjectChange } from '../../projects/change.ts'
import { editMembers } from '../../projects/members/edit-members.ts'
import type { Project } from '../../projects/project.ts'
import type { Head } from '../../projects/record-rows.ts'
import type { Handlers } from '../calls/handler.ts'
import { jobOf } from './changes.ts'

async function warningsFor(project: Project, member: MemberRecord): Promise<string[]> {
  const conf = parseExtraConf(member.extraConf)
  const stations = []
  for (const { name } of conf.stations ?? []) {
    const device = await project.byName('device', name)
    const objects = device?.variables.map((variable) => variable.name.split('.')[0] ?? '')
    if (objects) stations.push({ name, objects })
  }
  const displays = [...(await project.list('display')), ...(await project.list('displayPattern'))]
  const displayIds = displays.map(({ id }) => id)
  const devices = member.selector ? await project.list('device') : []
  return [
    ...extraConfWarnings(conf, { stations, displayIds }),
    ...selectorWarnings([member], (one) => selectorFaults(one, devices)),
  ]
}

async function accountsIn(
  db: SystemDatabase,
  project: Project,
  kind: AccountKind,
): Promise<[AccountRow, Head<'member'>][]> {
  const members = new Map((await project.list('member')).map((member) => [member.id, member]))
  return (await listAccounts(db, kind)).flatMap((account) => {
    const member = members.get(account.id)
    return member ? [[account, member]] : []
  })
}

function toProjectUser([account, member]: [AccountRow, Head<'member'>]): ProjectUser {
  const { level, extraConf, version, selector } = member
  return { user: toUser(account), level, extraConf, version, warnings: [], selector }
}

async function addMember(
  db: SystemDatabase,
  change: ProjectChange,
  role: AccountKind,
  { username, ...access }: { username: string; extraConf?: string; selector?: string },
): Promise<AccountRow> {
  const account = await findAccount(db, role, username)
  if (!account) throw errorOf('not-found', aboutAccounts[`${role}Unknown`]({ name: username }))
  if (await change.findHead('member', account.id)) {
    throw errorOf('duplicate', aboutAccounts[`${role}IsMember`]({ name: account.username }))
  }
  const blank = { id: account.id, role, username: account.username, level: 0, extraConf: '' }
  await change.save('member', withAccess(blank, access))
  return account
}

async function memberOf(project: Project, role: AccountKind, id: number): Promise<Head<'member'>> {
  const member = await project.findHead('member', id)
  if (member?.role === role) return member
  throw errorOf('not-found', aboutAccounts[`${role}IsNoMember`]({ id }))
}

async function changeUser(
  change: ProjectChange,
  input: { userId: number; version?: string } & Partial<Pick<MemberRecord, 'level' | 'extraConf'>>,
): Promise<void> {
  const { userId, version: sent, ...fields } = input
  const { version, ...member } = await memberOf(change, 'user', userId)
  await change.assertCurrent('member', { id: userId, version }, sent, aboutRecords.theseRights())
  await change.save('member', { ...member, ...fields })
}

export const memberHandlers: Handlers<Pick<Contract, 'members'>> = {
  members: {
    listAdmins: async ({ storage, project }) =>
      (await accountsIn(storage.system, project, 'admin')).map(([account]) => toAdmin(account)),
    listUsers: async ({ storage, project }) =>
      (await accountsIn(storage.system, project, 'user')).map(toProjectUser),
    removeAdmin: async ({ change, input }) =>
      change.remove('member', (await memberOf(change, 'admin', input.adminId)).id),
    removeUser: async ({ change, input }) =>
      change.remove('member', (await memberOf(change, 'user', input.userId)).id),
    addAdmin: async ({ storage, change, input }) =>
      toAdmin(await addMember(storage.system, change, 'admin', input)),
    async addUser({ storage, change, input }) {
      const account = await addMember(storage.system, change, 'user', input)
      const member = await change.head('member', account.id)
      return { ...toProjectUser([account, member]), warnings: await warningsFor(change, member) }
    },
    async setExtraConf({ change, input }) {
      await changeUser(change, input)
      return { warnings: await warningsFor(change, await change.head('member', input.userId)) }
    },
    setRights: ({ change, input }) => changeUser(change, input),
    edit: (context) => editMembers(jobOf(context), context.input),
  },
}

import {
  type Admin,
  type Choice,
  nameKey,
  type ProjectUser,
  parseSelector,
  type VelinClient,
} from '@velin/sdk'
import { chooseFrom, levelText, matchName, meantAmong } from '@velin/sdk/internal'
import { CommandError } from '../../framework/exit.ts'
import { count } from '../../framework/parsers.ts'
import { perhaps } from '../../framework/unknown-name.ts'
import type { Column } from '../../output/columns.ts'

/** An admin or a user of a project. */
export interface Member {
  role: 'admin' | 'user'
  id: number
  username: string
  name: string
  email: string
  level: number | null
  extraConf: string | null
  version?: string
  selector: string | null
}

export function adminMember({ id, username, name, email }: Admin): Member {
  return { role: 'admin', id, username, name, email, level: null, extraConf: null, selector: null }
}

function userMember({ user, level, extraConf, version, selector = '' }: ProjectUser): Member {
  return { role: 'user', ...user, level, extraConf, version, selector }
}

export async function listMembers({ members }: VelinClient): Promise<Member[]> {
  const [admins, users] = await Promise.all([members.listAdmins(), members.listUsers()])
  return [...admins.map(adminMember), ...users.map(userMember)]
}

function noMember(role: string, name: string, members: Member[]): CommandError {
  const nearest = meantAmong(
    name,
    members.map(({ username }) => username),
  )
  const fault = `The project has no ${role} "${name}".`
  return new CommandError(perhaps(fault, nearest), { hint: 'velin member list' })
}

/** A member by username. An admin and a user may share one, and then the user is meant. */
export async function findMember(
  client: VelinClient,
  username: string,
  role?: Member['role'],
): Promise<Member> {
  const members = (await listMembers(client)).filter((member) => !role || member.role === role)
  const found = members.findLast((member) => nameKey(member.username) === nameKey(username))
  if (found) return found
  throw noMember(role ?? 'member', username, members)
}

/** The users that usernames and patterns choose. One that matches nobody fails them all. */
export async function chooseUsers(client: VelinClient, choice: Choice): Promise<Member[]> {
  const users = (await client.members.listUsers()).map(userMember)
  return chooseFrom(users, choice, (name) => {
    const found = matchName(users, name, ({ username }) => username)
    if (found.length > 0) return found
    throw noMember('user', name, users)
  })
}

const columns: Column<Member>[] = [
  { header: 'Username', value: (member) => member.username },
  { header: 'Role', value: (member) => member.role },
  { header: 'Name', value: (member) => member.name },
  { header: 'Email', value: (member) => member.email },
  { header: 'Level', value: ({ level }) => (level === null ? null : levelText(level)) },
  { header: 'ExtraConf', value: (member) => member.extraConf },
]

/** A listing that has no use for selectors stays as scripts know it. */
export function memberColumns(members: readonly Member[]): Column<Member>[] {
  if (!members.some(({ selector }) => selector)) return columns
  return [...columns, { header: 'Selector', value: (member) => member.selector }]
}

/** An empty one is mostly a shell's variable that is not set, and would open every station. */
function memberSelector(text: string): string {
  const selector = text.trim()
  if (selector === '') throw new Error('Use a selector such as district=East, or none.')
  if (selector.toLowerCase() === 'none') return ''
  parseSelector(selector)
  return selector
}

export const usernameArgument = { username: { description: "The account's username" } }

export const accessOptions = {
  level: {
    value: 'LEVEL',
    parse: count,
    description:
      '0 views, 1 also commands, 2 also has alarms, events and trends, 3 is 2 without commands',
  },
  extraConf: {
    value: 'TEXT',
    description: 'What the user may see, as STATION=object;object|STATION||display;display',
  },
  selector: {
    value: 'SELECTOR',
    parse: memberSelector,
    description: 'The user sees only devices with these labels, as district=East. none clears it',
  },
}

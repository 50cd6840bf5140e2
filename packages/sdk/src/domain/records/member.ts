import * as z from 'zod'
import { validateMember, validateRightsLevel } from '../../rules/projects.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'
import { aboutDisplayRules } from '../../sentences/catalogues/display-rules.ts'
import { aboutMembers } from '../../sentences/catalogues/members.ts'
import { id, text, trimmed } from '../../wire/values.ts'
import { parseExtraConf, visibilityOf } from '../extra-conf.ts'
import { mayChooseMore } from '../member-access.ts'
import { rightsOfLevel } from '../project.ts'
import type { ListedEntry, ListReading } from './entry.ts'
import { extraConfById, extraConfByName } from './references.ts'

/** An admin or a user of a project. The id is the account's. */
export interface MemberRecord {
  id: number
  role: 'admin' | 'user'
  username: string
  level: number
  extraConf: string
  /** Chooses their stations by labels, beside the extraConf. Absent when there is none. */
  selector?: string
}

/** A member as `project.json` has it: with the displays of the extraConf by name. */
export interface ListedMember {
  username: string
  role: 'admin' | 'user'
  level?: number
  extraConf?: string
  selector?: string
}

/** A member with those parts of their access changed that are given. An empty selector is none. */
export function withAccess(
  member: MemberRecord,
  given: Partial<Pick<MemberRecord, 'level' | 'extraConf' | 'selector'>>,
): MemberRecord {
  const { id, role, username } = member
  const { level = member.level, extraConf = member.extraConf, selector = member.selector } = given
  return { id, role, username, level, extraConf, ...(selector && { selector }) }
}

function seesMore(now: MemberRecord, next: MemberRecord): boolean {
  const [current, wanted] = [parseExtraConf(now.extraConf), parseExtraConf(next.extraConf)]
  const sees = visibilityOf(current)
  const hasStations =
    !current.stations ||
    wanted.stations?.every(
      ({ name, objects }) =>
        // Only a whole station lets the object with no name through.
        sees.station(name) && (objects ?? ['']).every((one) => sees.variable(`${name}.${one}.`)),
    )
  const hasDisplays =
    !current.displays || wanted.displays?.every((id) => current.displays?.includes(id))
  return !hasStations || !hasDisplays
}

function mayDoMore(now: MemberRecord, next: MemberRecord): boolean {
  const [has, gets] = [rightsOfLevel(now.level), rightsOfLevel(next.level)]
  return (gets.commands && !has.commands) || (gets.aet && !has.aet)
}

/** An admin and a user may have the same name. */
const key = ({ role, username }: ListedMember): string => `${role} ${username}`

async function read(
  { username, role, level, extraConf, selector }: ListedMember,
  stored: MemberRecord | undefined,
  { names: { displays }, account, warn }: ListReading,
): Promise<MemberRecord | undefined> {
  const known = stored ?? (await account(role, username))
  if (!known) {
    warn(aboutChanges[`${role}Skipped`]({ name: username }))
    return undefined
  }
  if (stored?.selector && selector === undefined) {
    warn(aboutMembers.selectorStays({ name: stored.username, selector: stored.selector }))
  }
  const typed = stored?.extraConf ?? ''
  const isAsTyped = extraConf === undefined || extraConf === extraConfByName(typed, displays)
  const blank = { id: known.id, role, username: known.username, level: 0, extraConf: '' }
  return withAccess(stored ?? blank, {
    level,
    extraConf: isAsTyped ? typed : extraConfById(extraConf, displays),
    selector,
  })
}

export const member: ListedEntry<MemberRecord, ListedMember, 'members'> = {
  upgrades: [],
  name: ({ username }) => username,
  unique: { name: false, idOnServer: false },
  references: { refersTo: ['displays'] },
  difference: {
    fields: ({ role, level, extraConf, selector = '' }, { displays }) => ({
      role,
      level,
      extraConf: extraConfByName(extraConf, displays),
      selector,
    }),
    usual: { level: 0, extraConf: '', selector: '' },
  },
  undo: {
    grantsAccess: (now, next) =>
      !now ||
      mayDoMore(now, next) ||
      seesMore(now, next) ||
      mayChooseMore(now.selector, next.selector),
  },
  files: {
    list: 'members',
    schema: z.strictObject({
      username: trimmed,
      role: z.enum(['admin', 'user'], aboutChanges.notRole()).default('user'),
      level: z.union([z.number(), id], aboutDisplayRules.notNumber()).optional(),
      extraConf: text.optional(),
      selector: trimmed.optional(),
    }),
    errors(item, isRepeated) {
      const { username, role, level = 0, extraConf } = item
      const isNarrowedAdmin = role === 'admin' && Boolean(level || extraConf)
      return {
        ...(isRepeated(key(item)) && { username: aboutChanges.memberTwice({ name: username }) }),
        ...(isNarrowedAdmin && { role: aboutChanges.narrowedAdmin() }),
        ...(role === 'admin' && item.selector && { selector: aboutMembers.adminWithSelector() }),
        ...validateMember(item),
        ...validateRightsLevel({ level }),
      }
    },
    identify: (item) => ({
      name: item.username,
      key: key(item),
      // Without a selector, the hash is the one that earlier baselines hold.
      values: [item.level, item.extraConf, ...(item.selector === undefined ? [] : [item.selector])],
    }),
    key,
    rank: ({ role }) => Number(role === 'user'),
    write: ({ username, role, level, extraConf, selector }, { displays }) =>
      role === 'admin'
        ? { username, role }
        : {
            username,
            role,
            level,
            extraConf: extraConfByName(extraConf, displays),
            ...(selector && { selector }),
          },
    read,
  },
}

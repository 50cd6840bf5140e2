import type { Call, CallName } from '@velin/sdk'
import { aboutTokens, errorOf, isProjectAccess, wireFormOf } from '@velin/sdk/internal'
import * as z from 'zod'
import type { Actor, NamedToken } from '../../accounts/actor.ts'
import type { NamedCall } from './job.ts'

/** Outside a project, a limited token reaches only what is listed here, so a new call is closed. */
const forEveryToken = new Set<CallName>([
  'session.current',
  'server.changelog',
  'deviceStatus.receiver',
  'overview.get',
  'projects.list',
  'projects.listOfAdmin',
])

/** The groups that tell of the whole server, and of neither its accounts nor its backups. */
const wholeServer =
  /^(projects|changes|watchdog|idents|reservations|logs|logStats|audit|monitoring)\./

const onlyReads = ({ method, reads }: Call): boolean => method === 'GET' || reads === true

function hasDryRun({ query, body, form }: Call): boolean {
  return [query, body, form].some((part) => {
    const fields = part && wireFormOf(part)
    return fields instanceof z.ZodObject && 'dryRun' in fields.shape
  })
}

/** Refuses a call that a token's limits rule out whatever its input is. */
export function assertTokenReaches(call: NamedCall, token: NamedToken | undefined): void {
  if (!token || (!token.readOnly && token.projectId === null)) return
  if (forEveryToken.has(call.name)) return
  if (!isProjectAccess(call.access)) {
    if (!wholeServer.test(call.name)) throw errorOf('forbidden', aboutTokens.closed(token))
    if (token.projectId !== null) throw errorOf('forbidden', aboutTokens.wholeServer(token))
  }
  if (token.readOnly && !onlyReads(call) && !hasDryRun(call)) {
    throw errorOf('forbidden', aboutTokens.readOnly(token))
  }
}

/** Whether a caller's token lets them into a project. */
export function reachesProject({ token }: Actor, projectId: number): boolean {
  return (token?.projectId ?? projectId) === projectId
}

/** A call that can plan is open to a read-only token, but only its input says whether it does. */
export function assertOnlyPlans(call: Call, token: NamedToken | undefined, input: object): void {
  if (!token?.readOnly || onlyReads(call) || ('dryRun' in input && input.dryRun === true)) return
  throw errorOf('forbidden', aboutTokens.onlyPlans(token))
}

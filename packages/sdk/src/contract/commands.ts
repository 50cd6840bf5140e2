import * as z from 'zod'
import * as wire from '../wire/runner.ts'
import { call } from './call.ts'

/** What a user's page asks before it sends a command. */
export const commandPreparation = {
  stamp: call('GET /v1/runner/stamp', {
    summary: 'Get a stamp, by which the server tells the age of a command',
    access: 'memberWithCommands',
    returns: z.object({ stamp: z.string() }),
  }),
  commandTarget: call('GET /v1/runner/command-target', {
    summary: 'Read which values a variable can hold',
    access: 'member',
    query: z.object({ variable: z.string() }),
    returns: wire.commandTarget,
  }),
}

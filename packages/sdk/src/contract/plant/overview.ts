import * as z from 'zod'
import * as wire from '../../wire/plant/overview.ts'
import { id } from '../../wire/values.ts'
import { call } from '../call.ts'

const overview = {
  get: call('GET /v1/status', {
    summary: "Read how one's projects and the server stand",
    access: 'admin',
    query: z.object({ projectId: id.optional().describe('Only this project') }),
    returns: wire.overview,
  }),
}

/** Calls on all of an admin's projects at once. */
export const overviewCalls = { overview }

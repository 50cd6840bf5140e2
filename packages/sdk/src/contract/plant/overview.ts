import * as z from 'zod'
import { checklist } from '../../wire/checklist.ts'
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
  checklist: call('GET /v1/checklist', {
    summary: "List what is wrong in the project's set-up",
    access: 'projectAdmin',
    heavy: true,
    returns: checklist,
  }),
}

/** Calls on how an admin's projects stand. */
export const overviewCalls = { overview }

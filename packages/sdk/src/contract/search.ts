import * as z from 'zod'
import { patterns } from '../wire/choice.ts'
import { deviceVariable } from '../wire/definitions.ts'
import { flag, id, text } from '../wire/values.ts'
import { call } from './call.ts'

const search = {
  variables: call('GET /v1/search/variables', {
    summary: 'Find variables by words',
    access: 'projectAdmin',
    heavy: true,
    query: z.object({
      text,
      first: patterns,
      trends: flag.optional(),
      outside: z.string().optional(),
    }),
    returns: z.object({ variables: z.array(deviceVariable), isCut: flag }),
  }),
  places: call('GET /v1/search/places', {
    summary: "Find devices and displays in one's projects",
    access: 'admin',
    heavy: true,
    query: z.object({ text, first: id.optional() }),
    returns: z.object({
      places: z.array(z.object({ kind: text, id, name: text, title: text, projectId: id })),
      isCut: flag,
      unread: z.array(text),
    }),
  }),
}

/** Calls that find things by words, ignoring case and accents. `first` is searched first. */
export const searchCalls = { search }

import * as z from 'zod'
import * as wire from '../../wire/plant/values.ts'
import { call } from '../call.ts'
import { inProject } from './traits.ts'

export const values = {
  list: call('GET /v1/values', {
    summary: 'Read the current values',
    ...inProject,
    query: wire.valueQuery,
    returns: z.array(wire.liveValue),
  }),
  watch: call('GET /v1/values/stream', {
    summary: 'Follow values as they change',
    ...inProject,
    query: wire.valueQuery,
    returns: { stream: wire.valueBatch },
  }),
}

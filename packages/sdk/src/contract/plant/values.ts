import * as z from 'zod'
import * as wire from '../../wire/plant/values.ts'
import { call } from '../call.ts'
import { choosing, inProject } from './traits.ts'

export const values = {
  list: call('GET /v1/values', {
    summary: 'Read the current values',
    ...inProject,
    ...choosing(wire.valueQuery),
    returns: z.array(wire.liveValue),
  }),
  watch: call('GET /v1/values/stream', {
    summary: 'Follow values as they change',
    ...inProject,
    ...choosing(wire.valueQuery),
    returns: { stream: wire.valueBatch },
  }),
}

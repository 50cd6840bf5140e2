import { diagnosis, whyQuery } from '../../wire/plant/why.ts'
import { call } from '../call.ts'
import { inProject } from './traits.ts'

const why = {
  get: call('GET /v1/why', {
    summary: 'Read why a device is silent, or was, with its timeline',
    ...inProject,
    query: whyQuery,
    returns: diagnosis,
  }),
}

/** Calls on what happened to a device. */
export const whyCalls = { why }

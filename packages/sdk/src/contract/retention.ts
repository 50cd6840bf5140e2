import { consent, filesOutcome } from '../wire/changes.ts'
import * as wire from '../wire/retention.ts'
import { call } from './call.ts'

const retention = {
  get: call('GET /v1/retention', {
    summary: 'Read how long the project keeps its recordings',
    access: 'projectAdmin',
    returns: wire.retention,
  }),
  set: call('PUT /v1/retention', {
    summary: 'Change how long the project keeps its recordings',
    access: 'projectAdmin',
    heavy: true,
    body: consent.extend(wire.retentionEdit.shape),
    returns: filesOutcome.omit({ summary: true }),
  }),
}

/** Calls on how long recordings are kept. A shorter time is stored only with `yes` or `expect`. */
export const retentionCalls = { retention }

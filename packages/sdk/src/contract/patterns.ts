import * as z from 'zod'
import { consent } from '../wire/changes.ts'
import * as wire from '../wire/patterns.ts'
import { templateOutcome } from '../wire/templates.ts'
import { byId, flag, id } from '../wire/values.ts'
import { call } from './call.ts'

const change = { access: 'projectAdmin', heavy: true, returns: templateOutcome } as const
const one = consent.extend({ kind: z.enum(['display', 'preset']), id })

const patterns = {
  list: call('GET /v1/patterns', {
    summary: 'List the displays and presets that have forEach',
    access: 'projectAdmin',
    returns: wire.patterns,
  }),
  getDisplay: call('GET /v1/patterns/display/:id', {
    summary: 'Read a display pattern',
    access: 'projectAdmin',
    params: byId,
    returns: wire.displayPattern,
  }),
  saveDisplay: call('POST /v1/patterns/display', {
    summary: 'Save a display pattern',
    ...change,
    body: wire.displaySave,
  }),
  savePreset: call('POST /v1/patterns/preset', {
    summary: 'Save a preset pattern',
    ...change,
    body: wire.presetSave,
  }),
  remove: call('POST /v1/patterns/remove', {
    summary: 'Delete a pattern',
    ...change,
    body: one.extend({ detach: flag.optional() }),
  }),
  reset: call('POST /v1/patterns/reset', {
    summary: 'Reset instances to their pattern',
    ...change,
    body: one.extend({ devices: z.array(z.string()).optional() }),
  }),
}

/** Calls on displays and presets that are made for each device of a template. */
export const patternCalls = { patterns }

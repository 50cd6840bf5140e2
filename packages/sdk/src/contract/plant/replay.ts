import * as wire from '../../wire/plant/replay.ts'
import { call } from '../call.ts'
import { inProject } from './traits.ts'

export const alarmReplay = {
  replay: call('POST /v1/alarms/replay', {
    summary: 'Run proposed alarm settings over the recorded samples',
    ...inProject,
    heavy: true,
    repeatable: true,
    reads: true,
    body: wire.replayQuery,
    returns: wire.alarmReplay,
  }),
}

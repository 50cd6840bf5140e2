import * as z from 'zod'
import { aboutPlantInput } from '../../sentences/catalogues/plant-input.ts'
import { aboutValues } from '../../sentences/catalogues/values.ts'
import * as wire from '../../wire/plant/device-status.ts'
import { byId, time, trimmed } from '../../wire/values.ts'
import { call } from '../call.ts'
import { inProject } from './traits.ts'

const oneDevice = { ...inProject, locates: 'device', params: byId } as const
const key = z.string().regex(/^([\da-f]{2}){16,64}$/i, aboutPlantInput.notKey())

export const deviceStatus = {
  list: call('GET /v1/device-status', {
    summary: "Read how the project's devices are being heard",
    ...inProject,
    returns: z.array(wire.deviceStatus),
  }),
  get: call('GET /v1/device-status/:id', {
    summary: 'Read how a device is being heard',
    ...oneDevice,
    returns: wire.deviceStatus,
  }),
  receiver: call('GET /v1/receiver', {
    summary: 'Read where devices send their datagrams',
    access: 'admin',
    returns: z.object({ udpPort: z.number() }),
  }),
  setKey: call('POST /v1/device-status/:id/key', {
    summary: 'Give a device a key',
    ...oneDevice,
    body: z.object({ key: key.optional().describe('A random one is made when this is left out') }),
    returns: z.object({ key: z.string().describe('It cannot be read again') }),
  }),
  removeKey: call('DELETE /v1/device-status/:id/key', {
    summary: "Remove a device's key",
    ...oneDevice,
    repeatable: true,
  }),
  resetSequence: call('POST /v1/device-status/:id/reset', {
    summary: "Forget a device's boot and sequence numbers",
    ...oneDevice,
  }),
  takeOutOfService: call('PUT /v1/device-status/:id/out-of-service', {
    summary: 'Mark a device out of service',
    ...oneDevice,
    repeatable: true,
    body: z.object({
      reason: trimmed.pipe(z.string().min(1, aboutValues.required())),
      until: time,
    }),
  }),
  returnToService: call('DELETE /v1/device-status/:id/out-of-service', {
    summary: 'Return a device to service',
    ...oneDevice,
    repeatable: true,
  }),
}

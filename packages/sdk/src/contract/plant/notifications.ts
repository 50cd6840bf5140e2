import * as z from 'zod'
import * as wire from '../../wire/plant/notifications.ts'
import { call } from '../call.ts'
import { inProject } from './traits.ts'

export const notifications = {
  list: call('GET /v1/notifications', {
    summary: 'Read the outbox, newest first',
    ...inProject,
    query: wire.notificationQuery,
    returns: z.array(wire.notification),
  }),
  setup: call('GET /v1/notifications/setup', {
    summary: 'Read whether notifications can go out',
    ...inProject,
    returns: wire.notificationSetup,
  }),
  sendTest: call('POST /v1/notifications/test', {
    summary: 'Send a test message',
    ...inProject,
    body: wire.testMessage,
    returns: wire.notification,
  }),
}

import * as z from 'zod'
import { validateProject } from '../rules/projects.ts'
import { consent, filesOutcome } from '../wire/changes.ts'
import { deviceEdit } from '../wire/devices.ts'
import { locale } from '../wire/duty.ts'
import { projectEdit } from '../wire/projects.ts'
import { id } from '../wire/values.ts'
import { call } from './call.ts'

const planned = {
  access: 'projectAdmin',
  heavy: true,
  returns: filesOutcome.omit({ summary: true }),
} as const

const bulk = {
  editDevices: call('POST /v1/devices/edit', {
    summary: 'Edit devices',
    ...planned,
    body: consent.extend({ devices: z.array(z.object({ id, fields: deviceEdit })) }),
  }),
  removeDevices: call('POST /v1/devices/remove', {
    summary: 'Delete devices',
    ...planned,
    body: consent.extend({ ids: z.array(id) }),
  }),
  editProject: call('PUT /v1/project', {
    summary: 'Edit the project',
    access: 'projectAdmin',
    changes: true,
    body: z.object({ fields: projectEdit, locale: locale.partial() }),
    check: ({ fields }: { fields: { name: string } }) => validateProject(fields),
  }),
}

/** Calls that make one revision of what would otherwise be several. */
export const bulkCalls = { bulk }

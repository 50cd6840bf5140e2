import type { Contract } from '@velin/sdk'
import { addInstances, resetOverrides } from '../../projects/templates/instances.ts'
import { listInstances, listTemplates, readTemplate } from '../../projects/templates/read.ts'
import {
  addTemplate,
  editTemplate,
  extractTemplate,
  removeTemplates,
} from '../../projects/templates/save.ts'
import { uploadTemplates } from '../../projects/templates/upload.ts'
import type { Handlers } from '../calls/handler.ts'
import { jobOf } from './changes.ts'

export const templateHandlers: Handlers<Pick<Contract, 'templates'>> = {
  templates: {
    list: ({ project }) => project.snapshot(listTemplates),
    get: ({ project, input }) => project.snapshot((state) => readTemplate(state, input.id)),
    instances: ({ project, input }) =>
      project.snapshot((state) => listInstances(state, input.deviceId)),
    add: (context) => addTemplate(jobOf(context), context.input),
    edit: (context) => editTemplate(jobOf(context), context.input),
    upload: (context) => uploadTemplates(jobOf(context), context.input),
    remove: (context) => removeTemplates(jobOf(context), context.input),
    extract: (context) => extractTemplate(jobOf(context), context.input),
    addDevices: (context) => addInstances(jobOf(context), context.input),
    reset: (context) => resetOverrides(jobOf(context), context.input),
  },
}

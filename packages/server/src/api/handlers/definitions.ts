import type { Contract } from '@velin/sdk'
import { foreseeAlarms } from '../../plant/foresight/alarms.ts'
import { foreseeLimits } from '../../plant/replay/plan-lines.ts'
import {
  editDefinitions,
  editVariables,
  previewEdits,
} from '../../projects/definitions/edit-variables.ts'
import { listDefinitions, toDeviceVariable } from '../../projects/definitions/rows.ts'
import type { Handlers } from '../calls/handler.ts'

export const definitionHandlers: Handlers<Pick<Contract, 'definitions'>> = {
  definitions: {
    async listVariables({ project, input }) {
      const { shortname, variables } = await project.get('device', input.deviceId)
      return variables.map((variable) => toDeviceVariable(shortname, variable))
    },
    updateVariables: ({ change, log, input }) =>
      editVariables({ change, log }, input.deviceVariables),
    async preview(context) {
      const { warnings, rescaled } = await previewEdits(
        context.project,
        context.input.deviceVariables,
      )
      const replay = await foreseeLimits(context, rescaled)
      return {
        warnings: [...(await foreseeAlarms(context, rescaled, 'heard')), ...warnings],
        replay: replay.length > 0 ? replay : undefined,
      }
    },
    listAlarms: ({ project }) => listDefinitions(project, 'alarm'),
    listEvents: ({ project }) => listDefinitions(project, 'event'),
    listTrends: ({ project }) => listDefinitions(project, 'trend'),
    updateAlarms: ({ change, log, input }) => editDefinitions({ change, log }, 'alarm', input.rows),
    updateEvents: ({ change, log, input }) => editDefinitions({ change, log }, 'event', input.rows),
    updateTrends: ({ change, log, input }) => editDefinitions({ change, log }, 'trend', input.rows),
    reload: ({ events, project }) => events.publish('projectReloaded', { projectId: project.id }),
  },
}

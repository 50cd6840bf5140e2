import { isInService, projectStatus, projectStatusName } from '@velin/sdk'
import { messages } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'

const statuses = {
  active: projectStatus.active,
  'in-edit': projectStatus.inEdit,
  suspended: projectStatus.suspended,
}

export default defineCommand({
  summary: "Set the project's status",
  description: `Devices are heard in every status. In edit works as Active does, with a banner. While a
    project is Suspended no notification goes out and no plain user gets in, so that asks first.`,
  arguments: {
    status: { description: 'The new status', choices: ['active', 'in-edit', 'suspended'] },
  },
  confirms: true,
  examples: ['velin project status active --project Boilers'],
  async run(context, input) {
    const { projects } = (await context.project()).client
    const status = statuses[input.status]
    const { name, status: before } = await projects.info()
    if (status === before) return context.output.note(messages.statusUnchanged)
    if (isInService(before) && !isInService(status)) {
      await context.confirm(`Suspend "${name}"? Its alarms will notify nobody.`)
    }
    await projects.setStatus({ status })
    await context.output.done(`The project "${name}" is now ${projectStatusName(status)}.`)
  },
})

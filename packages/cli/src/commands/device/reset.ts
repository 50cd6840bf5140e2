import { defineCommand } from '../../framework/command.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { runSteps } from '../../framework/steps.ts'
import { chooseDevices, devicesArgument } from './choose.ts'
import { devicesText } from './devices-text.ts'
import { resetting } from './questions.ts'

export default defineCommand({
  summary: "Forget a device's boot and sequence numbers",
  description:
    'A device with a key is ignored once its numbers go back, as after a change of controller. ' +
    'This lets it be heard again. It also lets in a recording of it, until it next sends.',
  confirms: true,
  arguments: devicesArgument,
  options: { ...narrowOptions, dryRun: { description: 'Show which devices it would reset' } },
  examples: ['velin device reset BOILERS'],
  async run(context, input) {
    const { client } = await context.project()
    await context.require('deviceStatus.resetSequence', 'reset a device')
    const devices = await chooseDevices(context, client, input)
    const names = devicesText(context, devices)
    if (input.dryRun) return context.output.note(`This would reset ${names}. Nothing was changed.`)
    const { question, done } = resetting(names, devices.length)
    await context.confirm(question)
    await runSteps(
      context,
      devices.map(({ id, shortname }) => ({
        label: `reset ${shortname}`,
        run: (options) => client.deviceStatus.resetSequence({ id }, options),
      })),
    )
    await context.output.done(done)
  },
})

import { defineCommand } from '../../framework/command.ts'
import { UsageError } from '../../framework/exit.ts'
import { futureTime } from '../../framework/parsers.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { runSteps } from '../../framework/steps.ts'
import { chooseDevices, devicesArgument } from './choose.ts'
import { devicesText } from './devices-text.ts'
import { serviceState, serviceStep } from './service.ts'

export default defineCommand({
  summary: 'Mark devices out of service, so that their silence is no alarm',
  description:
    'Until the end, it does not count as silent. What it sends is still taken, alarms too.',
  arguments: devicesArgument,
  options: {
    reason: { value: 'TEXT', description: 'Why' },
    until: {
      value: 'TIME',
      parse: futureTime,
      description: 'The end: a time, or how long from now',
    },
    end: { description: 'Return it to service now' },
    ...narrowOptions,
    dryRun: { description: 'Show which devices it would mark, and change nothing' },
  },
  json: true,
  examples: [
    'velin device out-of-service WELL --until 3d --reason "Pump lifted for repair"',
    'velin device out-of-service -l district=East --exclude PS07 --until 6h --reason "Power cut"',
    'velin device out-of-service WELL --end',
  ],
  async run(context, input) {
    const { reason, until, end, dryRun } = input
    const { client } = await context.project()
    await context.require('deviceStatus.takeOutOfService', 'mark a device out of service')
    const devices = await chooseDevices(context, client, input)
    const pause = reason && until ? { reason, until } : undefined
    if (end ? reason || until : !pause) {
      throw new UsageError('Give both --reason and --until, or only --end.')
    }
    const names = devicesText(context, devices)
    const state = serviceState(pause)
    const marked = devices.map(({ id, shortname }) => ({
      id,
      shortname,
      outOfService: pause ?? null,
    }))
    if (dryRun) {
      if (context.output.isJson) await context.output.json(marked)
      return context.output.note(`${names} would be ${state}. Nothing was changed.`)
    }
    await runSteps(
      context,
      devices.map((device) => serviceStep(client, device, pause)),
    )
    await context.output.done(`${names} ${devices.length > 1 ? 'are' : 'is'} ${state}.`, marked)
  },
})

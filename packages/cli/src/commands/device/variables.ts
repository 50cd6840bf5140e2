import type { DeviceVariable } from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { assertSomeGiven, devicesArgument, listedDevices } from './choose.ts'
import { variableColumns } from './columns.ts'

export default defineCommand({
  summary: 'List the variables of devices, and what each is defined as',
  arguments: devicesArgument,
  options: narrowOptions,
  json: true,
  examples: ['velin device variables BOILERS', 'velin device variables -l kind=well'],
  async run(context, input) {
    assertSomeGiven(input)
    const { client } = await context.project()
    const lists: DeviceVariable[][] = []
    for (const { id } of await listedDevices(context, client, input)) {
      lists.push(await client.definitions.listVariables({ deviceId: id }))
    }
    await context.output.list(lists.flat(), Object.values(variableColumns))
  },
})

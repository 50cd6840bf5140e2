import { labelTexts } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { narrowOptions } from '../../framework/selector.ts'
import { devicesArgument, listedDevices } from './choose.ts'
import { deviceColumns, labelsColumn } from './columns.ts'

export default defineCommand({
  summary: "List the project's devices",
  aliases: ['ls'],
  arguments: devicesArgument,
  options: narrowOptions,
  json: true,
  examples: [
    'velin device list --project Boilers',
    "velin device list 'PS*' --exclude 'PS2?'",
    'velin device list -l district=East,kind!=well',
    "velin device list --json | jq '.[].shortname'",
  ],
  async run(context, input) {
    const { client } = await context.project()
    const devices = await listedDevices(context, client, input)
    const hasLabels = devices.some(({ labels }) => labelTexts(labels).length > 0)
    await context.output.list(
      devices,
      [
        { header: 'Id', value: (device) => device.id, align: 'right' },
        ...deviceColumns,
        { header: 'Last message', value: (device) => device.lastMessage },
        ...(hasLabels ? [labelsColumn] : []),
      ],
      'This project has no devices. Add some with: velin device upload FOLDER',
    )
  },
})

import { parseTypeFlags, uploadDevices } from '@velin/sdk'
import { deviceViews } from '@velin/sdk/internal'
import { readDevicePaths } from '@velin/sdk/node'
import { followUpload } from '../../changes/follow-change.ts'
import { readInputPaths } from '../../disk/input.ts'
import { fieldOptions } from '../../fields/options.ts'
import { defineCommand } from '../../framework/command.ts'
import { count, list } from '../../framework/parsers.ts'

function identificator(text: string): number | 'auto' {
  if (text.toLowerCase() === 'auto') return 'auto'
  if (!/^\d+$/.test(text)) throw new Error('Give a whole number, or auto.')
  return count(text)
}

export default defineCommand({
  summary: 'Upload devices from their COM, MAP and COMEXT files',
  description:
    'Checks every file first, then stores all of them or none. Other devices are left alone. ' +
    'A devices.csv beside the files gives the fields of each device; a new device takes the rest ' +
    'from the options. A folder whose devices.csv names templates brings the templates/ beside it. ' +
    'It asks before it silences an alarm, drops a variable that is in use, or ' +
    'changes the etalon of a device that has been heard.',
  json: true,
  namesInput: true,
  confirms: true,
  arguments: { path: { description: 'Device files, or folders of them', many: true } },
  options: {
    dryRun: { description: 'Show what would be added, changed and left, and change nothing' },
    identificator: {
      value: 'NUMBER|auto',
      parse: identificator,
      description: 'Of a new device; auto takes the next that is neither reserved nor ever used',
    },
    port: { value: 'PORT', parse: count, description: 'Of new devices: where commands go' },
    ...fieldOptions(deviceViews.upload, 'Of new devices'),
    // A new device has nothing to take away, so these take no "none".
    type: {
      value: 'FLAGS',
      parse: (text: string) => parseTypeFlags(list(text).join(';')),
      description: 'Of new devices: 8bit, saveToFlash or both',
    },
    ipAddress: { value: 'ADDRESS', description: 'Of new devices: the static IP' },
    forwardPort: { value: 'PORT', parse: count, description: 'Of new devices: forward datagrams' },
    smsUsers: { value: 'NUMBERS', parse: list, description: 'Of new devices: who gets every SMS' },
  },
  examples: [
    'velin device upload plant/devices',
    '# See the difference first',
    'velin device upload plant/devices --dry-run',
    '# New devices, with no devices.csv',
    'velin device upload PUMP1.COM PUMP1.MAP PUMP2.COMEXT --identificator auto --port 9001',
  ],
  async run(context, { path, dryRun, ...defaults }) {
    const { client } = await context.project()
    const limits = (await client.capabilities())?.limits
    const terms = { limits, example: 'WELL.COMEXT' }
    const files = await readInputPaths(context, path, readDevicePaths, terms)
    await followUpload(context, dryRun, (options) =>
      uploadDevices(client, files, { ...options, defaults }),
    )
  },
})

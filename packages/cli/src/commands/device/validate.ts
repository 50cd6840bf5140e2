import {
  etalonOf,
  type FolderDevice,
  formatEtalon,
  formatProblem,
  InvalidFilesError,
  readDeviceFolder,
  readModbusAddress,
  valueOrThrow,
} from '@velin/sdk'
import { boundWarnings, checkExpressions, deviceWarnings, warningsOf } from '@velin/sdk/internal'
import { readDevicePaths } from '@velin/sdk/node'
import { readInputPaths } from '../../disk/input.ts'
import { defineCommand } from '../../framework/command.ts'
import { plural } from '../../output/text.ts'
import { showVerdict } from '../../output/verdict.ts'

function warningsOfDevice({ shortname, fields, row, variables }: FolderDevice): string[] {
  const device = { shortname, ...fields, variables }
  const seemsPolled = !row && variables.some((one) => typeof readModbusAddress(one) !== 'string')
  return [
    ...boundWarnings(device, shortname),
    ...deviceWarnings(device, seemsPolled ? 'modbus' : undefined),
  ]
}

export default defineCommand({
  summary: 'Check device files, without a server',
  description:
    'Reads COM, MAP and COMEXT files as an upload would, and the devices.csv beside them if ' +
    'there is one. Every error is listed with its file, line and column, and the exit code is 2. ' +
    'What is ignored, or cannot work as it is set, is a warning.',
  arguments: { path: { description: 'A device file, or a folder of them', many: true } },
  json: true,
  namesInput: true,
  examples: [
    'velin device validate devices/',
    '# See the variables as they were understood',
    'velin device validate PLANT1.COM PLANT1.MAP --json',
  ],
  async run(context, { path }) {
    const { output } = context
    const files = await readInputPaths(context, path, readDevicePaths, { example: 'WELL.COMEXT' })
    const reading = readDeviceFolder(files)
    const read = valueOrThrow(reading)
    const expressions = await checkExpressions(read)
    if (expressions.problems.length > 0) throw new InvalidFilesError(expressions.problems)
    const devices = read.map(({ shortname, files, fields, variables }) => ({
      shortname,
      ...fields,
      etalon: formatEtalon(etalonOf(variables)),
      files: files.map(({ name }) => name),
      variables,
    }))
    await output.list(devices, [
      { header: 'Shortname', value: (device) => device.shortname },
      { header: 'Variables', value: (device) => device.variables.length, align: 'right' },
      { header: 'Etalon', value: (device) => device.etalon },
      { header: 'Files', value: (device) => device.files },
    ])
    const warnings = [
      ...warningsOf(reading),
      ...expressions.warnings.map(formatProblem),
      ...read.flatMap(warningsOfDevice),
    ]
    const variables = devices.reduce((sum, device) => sum + device.variables.length, 0)
    const checked = `${plural(devices.length, 'device')} with ${plural(variables, 'variable')}`
    await showVerdict(output, checked, warnings)
  },
})

import {
  type DeviceVariable,
  type DeviceVariableEdit,
  definitionKinds,
  isVelinError,
  messageOf,
  selectVariables,
} from '@velin/sdk'
import { defineCommand } from '../../framework/command.ts'
import { CommandError, UsageError } from '../../framework/exit.ts'
import { findDevice } from '../../framework/find.ts'
import { count } from '../../framework/parsers.ts'
import { plural } from '../../output/text.ts'
import { addInstance } from '../template/new-instance.ts'
import { deviceFilesArgument, deviceOptions, fieldsOf } from './fields.ts'
import { readFileSet } from './one-file-set.ts'

type Patterns = Record<(typeof definitionKinds)[number], string[]>

function ticked<Row extends Pick<DeviceVariable, 'variable'>>(
  variables: Row[],
  patterns: Patterns,
): DeviceVariableEdit[] {
  const edits = new Map<Row, DeviceVariableEdit>()
  for (const kind of definitionKinds) {
    for (const row of selectVariables(variables, patterns[kind])) {
      edits.set(row, { ...row, ...edits.get(row), [kind]: true })
    }
  }
  return [...edits.values()]
}

export default defineCommand({
  summary: 'Add one device from its files, or from a template',
  description: `The files' base name becomes its shortname. With --template, give a shortname in place
    of files. For many devices, or to be run again, use velin device upload.`,
  aliases: ['create'],
  arguments: deviceFilesArgument,
  options: {
    identificator: {
      value: 'NUMBER',
      parse: count,
      required: true,
      description: 'Unique on the server',
    },
    ...deviceOptions,
    port: {
      value: 'PORT',
      parse: count,
      description: 'Its own port, where commands go. Required without a connection',
    },
    alarm: { value: 'PATTERN', many: true, description: 'Define the matching variables as alarms' },
    event: { value: 'PATTERN', many: true, description: 'Define them as events' },
    trend: { value: 'PATTERN', many: true, description: 'Define them as trends' },
  },
  json: true,
  namesInput: true,
  examples: [
    'velin device add BOILERS.COMEXT --identificator 1001 --port 19101',
    'velin device add PS41 --template STATION --identificator 1041 --port 19141',
    "velin device add METERS.COM METERS.MAP --identificator 1005 --port 19105 --trend '*.TOTAL'",
    "velin device add PUMP.COMEXT --identificator 1006 --connection 'modbus-rtu:///dev/ttyUSB0?baud=9600&parity=even' --poll-unit 3",
  ],
  async run(context, input) {
    const { output } = context
    if (input.port === undefined && !Reflect.get(input, 'connection')) {
      throw new UsageError('The option --port is required.', 'add --port PORT, or --connection URL')
    }
    const { client } = await context.project()
    const fields = await fieldsOf(context, input)
    const [shortname = '', ...others] = input.file
    if (fields.template && others.length === 0 && !/^-$|[./]/.test(shortname)) {
      if (definitionKinds.some((kind) => input[kind].length > 0)) {
        const message = "A device that is made from a template has the template's definitions."
        throw new UsageError(message, 'velin alarm add, once it is added')
      }
      const { identificator, port } = input
      return addInstance(context, fields.template, { ...fields, shortname, identificator, port })
    }
    const { files, contents } = await readFileSet(context, input.file)
    // A pattern that matches nothing is refused before the device is added.
    const names = contents?.variables.map(({ name }) => ({
      variable: `${contents.shortname}.${name}`,
    }))
    if (names) ticked(names, input)

    const { identificator, port } = input
    const added = await client.devices.add({ ...fields, identificator, port, files })
    for (const warning of added.warnings) output.warn(warning)
    try {
      const deviceVariables = ticked(added.variables, input)
      if (deviceVariables.length > 0) await client.devices.confirmVariables({ deviceVariables })
    } catch (error) {
      if (!isVelinError(error)) throw error
      const message = `${added.shortname} was added, but not its definitions. ${messageOf(error)}`
      throw new CommandError(message, { hint: 'velin alarm add, velin event add, velin trend add' })
    }
    const device = output.isJson && (await findDevice(client, `name:${added.shortname}`))
    const variables = plural(added.variables.length, 'variable')
    await output.done(`Added the device ${added.shortname}, with ${variables}.`, device)
  },
})

import {
  type Device,
  isComputed,
  type PollingTest,
  splitVariableName,
  type VariableInspection,
  type VelinClient,
} from '@velin/sdk'
import { aboutRegisters, meantAmong, nameMatcher } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import type { Context } from '../../framework/context.ts'
import { CommandError, type ExitCode, exitCodes, UsageError } from '../../framework/exit.ts'
import { findDevice } from '../../framework/find.ts'
import { perhaps } from '../../framework/unknown-name.ts'
import type { Output } from '../../output/output.ts'
import { plural } from '../../output/text.ts'
import { showInspection } from './inspection.ts'
import { hasValue, resultOf, testedColumns } from './test-result.ts'

/** The full name, the name within the device, and the name within the object. */
function spellingsOf(fullName: string): string[] {
  const { name, variable } = splitVariableName(fullName)
  return [fullName, name, variable]
}

/** The full names of the variables that the patterns choose, each once. */
async function chooseVariables(
  client: VelinClient,
  { id, shortname }: Device,
  patterns: string[],
): Promise<string[]> {
  const variables = await client.definitions.listVariables({ deviceId: id })
  const chosen = patterns.flatMap((pattern) => {
    const isMatch = nameMatcher(pattern)
    const matches = variables.filter(({ variable }) => spellingsOf(variable).some(isMatch))
    const [first] = matches
    if (!first) {
      const listing = `velin device variables ${shortname}`
      const nearest = meantAmong(
        pattern,
        variables.flatMap(({ variable }) => spellingsOf(variable)),
      )
      throw new UsageError(
        perhaps(`No variable of ${shortname} matches "${pattern}".`, nearest),
        listing,
      )
    }
    if (matches.every(isComputed)) {
      throw new UsageError(aboutRegisters.isComputed({ name: first.variable }))
    }
    return matches.filter((each) => !isComputed(each)).map(({ variable }) => variable)
  })
  return [...new Set(chosen)]
}

async function showTest(output: Output, test: PollingTest): Promise<PollingTest> {
  if (output.isJson) await output.json(test)
  else if (test.values.some(hasValue) || !test.failure)
    await output.list(test.values, testedColumns)
  return test
}

/** Shows each variable as it comes, and stops at one that finds the device out of reach. */
async function inspectEach(
  { output, signal }: Context,
  client: VelinClient,
  { id }: Device,
  names: string[],
): Promise<PollingTest> {
  const values: Omit<VariableInspection, 'failure' | 'milliseconds'>[] = []
  const test: PollingTest = { failure: null, milliseconds: 0, values }
  for (const variable of names) {
    const inspection = await client.polling.inspect({ id, variable }, { signal })
    const { failure, milliseconds, ...row } = inspection
    values.push(row)
    test.milliseconds += milliseconds
    test.failure = failure
    if (!output.isJson) await showInspection(output, inspection)
    if (failure) break
  }
  if (output.isJson) await output.json(test)
  return test
}

async function testChosen(
  context: Context,
  client: VelinClient,
  device: Device,
  patterns: string[],
): Promise<PollingTest> {
  const { output, signal } = context
  const names = await chooseVariables(client, device, patterns)
  if (await client.supports('polling.inspect')) return inspectEach(context, client, device, names)
  output.warn(
    'This server is an older version of Velin, so it cannot show registers, other byte orders ' +
      'or neighbouring addresses.',
  )
  const test = await client.polling.test({ id: device.id }, { signal })
  const wanted = new Set(names)
  const values = test.values.filter(({ variable }) => wanted.has(variable))
  return showTest(output, { ...test, values })
}

async function conclude(output: Output, test: PollingTest, shortname: string): Promise<ExitCode> {
  const { outcome, sentences } = resultOf(test, shortname)
  if (outcome === 'failed') throw new CommandError(sentences.join(' '))
  if (outcome === 'read') {
    await output.done(sentences.join(' '))
    return exitCodes.done
  }
  for (const sentence of sentences) output.warn(sentence)
  return exitCodes.found
}

export default defineCommand({
  summary: 'Read a polled device once, and show the values or the cause',
  description:
    'The server does the reading, so this also tests its way to the device. Nothing is stored. ' +
    'The exit code is 1 when the device cannot be read, and 3 when only some variables cannot, ' +
    'or are not available.\n\n' +
    'For each VARIABLE it shows the raw registers, and the value that each byte order would ' +
    'give, at its own address and at the two beside it.',
  arguments: {
    device: { description: 'The device, by id or shortname' },
    variable: {
      description: 'Look into these variables, by name or by a pattern with * and ?',
      many: true,
      optional: true,
    },
  },
  json: true,
  examples: [
    'velin device test METER1',
    "velin device test METER1 --json | jq '.values[].value'",
    '# A value is nonsense: is it the byte order, or is the address off by one?',
    'velin device test METER1 MAIN.POWER',
  ],
  async run(context, input) {
    const { output, signal } = context
    const { client } = await context.project()
    await context.require('polling.test', 'poll devices')
    const device = await findDevice(client, input.device)
    const { id, shortname } = device
    if (input.variable.length > 0) {
      return conclude(output, await testChosen(context, client, device, input.variable), shortname)
    }
    const test = await showTest(output, await client.polling.test({ id }, { signal }))
    if (test.computed) output.note(`Left out ${plural(test.computed, 'computed variable')}.`)
    if (output.isTerminal && !output.isJson && !test.failure) {
      output.note(`For registers and byte orders: velin device test ${shortname} VARIABLE`)
    }
    return conclude(output, test, shortname)
  },
})

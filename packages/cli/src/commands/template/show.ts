import type { Instance, Template, Variable } from '@velin/sdk'
import { fieldValueText, namesText } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { plural, visible } from '../../output/text.ts'
import { overrideTexts } from './override-texts.ts'
import { findTemplate, templateArgument, templateClient } from './templates.ts'

function variableLines(variables: Variable[]): string[] {
  const width = variables.reduce((most, { name }) => Math.max(most, name.length), 0)
  return variables.map(({ name, type, ...settings }) => {
    const texts = Object.entries(settings).map(([key, value]) =>
      value === true ? key : `${key} ${fieldValueText({ part: name, field: key }, value)}`,
    )
    return `  ${name.padEnd(width)}  ${type.padEnd(5)}  ${texts.join(', ')}`.trimEnd()
  })
}

const differs = ({ overrides, omitted }: Instance): boolean => overrides.length + omitted > 0

function templateLines({ name, variables, instances }: Template, isFull: boolean): string[] {
  const names = instances.map(({ shortname }) => shortname)
  const devices = `${plural(names.length, 'device')}: ${isFull ? names.join(', ') : namesText(names)}`
  const overrides = instances
    .filter(differs)
    .flatMap((one) => overrideTexts(one).map((text) => `  ${one.shortname}  ${text}`))
  return [
    `${name}, ${plural(variables.length, 'variable')}:`,
    ...variableLines(variables),
    '',
    names.length > 0 ? devices : 'No device has it.',
    ...(names.length > 0 ? [overrides.length > 0 ? 'Overrides:' : 'None has an override.'] : []),
    ...overrides,
  ]
}

export default defineCommand({
  summary: "Show a template's variables, its devices and their overrides",
  arguments: templateArgument,
  json: true,
  examples: ['velin template show STATION'],
  async run(context, input) {
    const { output } = context
    const client = await templateClient(context)
    const { id } = await findTemplate(client, input.template)
    const template = await client.templates.get({ id })
    if (output.isJson) return output.json(template)
    const lines = templateLines(template, output.isFull)
    await output.write(lines.map((line) => `${visible(line)}\n`).join(''))
  },
})

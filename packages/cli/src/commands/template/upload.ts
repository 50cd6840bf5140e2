import { deviceFileKind } from '@velin/sdk'
import { readTemplatePaths } from '@velin/sdk/node'
import { runPlanned } from '../../changes/run-planned.ts'
import { readInputPaths } from '../../disk/input.ts'
import { defineCommand } from '../../framework/command.ts'
import { dryRunOption, templateClient } from './templates.ts'

export default defineCommand({
  summary: 'Add or replace templates from their files',
  description: `A template's files are a device's, and their base name is its name. Its devices change
    in the same revision and keep their overrides. It asks where velin device upload does.`,
  arguments: { path: { description: 'COMEXT, COM and MAP files, or folders of them', many: true } },
  options: dryRunOption,
  json: true,
  confirms: true,
  namesInput: true,
  examples: [
    'velin template upload STATION.COMEXT --dry-run',
    'velin template upload plant/templates',
  ],
  async run(context, { path, dryRun }) {
    const client = await templateClient(context)
    const terms = { limits: (await client.capabilities())?.limits, example: 'STATION.COMEXT' }
    const given = await readInputPaths(context, path, readTemplatePaths, terms)
    const files = given.filter(({ name }) => deviceFileKind(name))
    const question = 'Upload, with these consequences?'
    await runPlanned(context, { dryRun, question }, (consent) =>
      client.templates.upload({ files, ...consent }),
    )
  },
})

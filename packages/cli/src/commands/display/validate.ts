import { readDisplayFiles, valueOrThrow } from '@velin/sdk'
import { boundWarnings, countElements, warningsOf } from '@velin/sdk/internal'
import { readDisplayPaths } from '@velin/sdk/node'
import { readInputPaths } from '../../disk/input.ts'
import { defineCommand } from '../../framework/command.ts'
import { plural } from '../../output/text.ts'
import { showVerdict } from '../../output/verdict.ts'

export default defineCommand({
  summary: 'Check display files, without a server',
  description:
    'Reads display files as an upload would. Every error is listed with its file, line and ' +
    'column, and the exit code is 2.',
  arguments: { path: { description: 'A .json file, or a folder of them', many: true } },
  json: true,
  namesInput: true,
  examples: ['velin display validate displays/', 'velin display validate boiler-room.json --json'],
  async run(context, { path }) {
    const { output } = context
    const files = await readInputPaths(context, path, readDisplayPaths, { name: 'stdin.json' })
    const reading = readDisplayFiles(files)
    const displays = valueOrThrow(reading).map(({ file, display }) => ({
      ...display,
      file: file.name,
    }))
    await output.list(displays, [
      { header: 'Name', value: (display) => display.name },
      {
        header: 'Elements',
        value: ({ elements }) => countElements(elements ?? {}),
        align: 'right',
      },
      { header: 'Background', value: (display) => display.background },
      { header: 'File', value: (display) => display.file },
    ])
    const warnings = [
      ...warningsOf(reading),
      ...displays.flatMap((display) => boundWarnings(display, display.file)),
    ]
    await showVerdict(output, plural(displays.length, 'display'), warnings)
  },
})

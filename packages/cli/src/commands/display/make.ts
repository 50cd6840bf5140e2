import { mkdir } from 'node:fs/promises'
import { dirname } from 'node:path'
import { type DisplaySource, makeDisplay, uploadDisplays, writeDisplayFile } from '@velin/sdk'
import { escapeFileName, formatSelector, isNameTaken } from '@velin/sdk/internal'
import { followUpload } from '../../changes/follow-change.ts'
import { isExistingFile, writeWhole } from '../../disk/write-whole.ts'
import { defineCommand } from '../../framework/command.ts'
import { CommandError, UsageError } from '../../framework/exit.ts'
import { selectorOption, withLabelsOf } from '../../framework/selector.ts'

async function writeOut(path: string, bytes: Uint8Array, replace: boolean) {
  if (!replace && (await isExistingFile(path))) {
    throw new CommandError(`${path} is there already.`, { hint: 'add --replace to overwrite it' })
  }
  await mkdir(dirname(path), { recursive: true })
  await writeWhole(path, bytes)
}

export default defineCommand({
  summary: 'Lay out a display from a device, a template or a selector',
  description:
    'A device gets a panel for each of its objects, with symbols, gauges and values. A template ' +
    'gets the same as one display for each of its devices. An overview gets a tile for each ' +
    "device, which opens that device's display, so make those first. It adds no pipes and no " +
    'commands: draw those in the console.',
  options: {
    device: { value: 'SHORTNAME', description: 'Make the display of this device' },
    template: { value: 'NAME', description: 'Make one for each device of this template' },
    overview: { description: 'Make an overview of all devices, or of those of --selector' },
    ...selectorOption,
    value: {
      value: 'OBJECT.VARIABLE',
      many: true,
      description: "What an overview's tiles show. By default machines and two readings",
    },
    groupBy: { value: 'KEY', description: "Group an overview's tiles by this label" },
    name: { value: 'NAME', description: 'By default the shortname, {device} or Overview' },
    title: { value: 'TEXT', description: "By default the device's long name" },
    language: {
      value: 'CODE',
      choices: ['en', 'cs'],
      default: 'en',
      description: 'Of the words that it adds',
    },
    out: { value: 'FILE', description: 'Write its file and store nothing. - is standard output' },
    replace: { description: 'Overwrite the display of that name, or the file' },
    dryRun: { description: 'Show what would be added or changed, and change nothing' },
  },
  json: true,
  confirms: true,
  examples: [
    'velin display make --device BOILERS',
    'velin display make --template STATION --out displays/station.json',
    'velin display make --overview --group-by district',
    'velin display make --selector district=East --name East --value WELL.LEVEL',
  ],
  async run(context, input) {
    const { output, signal } = context
    const { device, template, selector, value: values, groupBy, out, replace, dryRun } = input
    const isOverview = input.overview || selector !== undefined
    if ([device !== undefined, template !== undefined, isOverview].filter(Boolean).length !== 1) {
      throw new UsageError('Give one of --device, --template and --overview or --selector.')
    }
    if (!isOverview && (values.length > 0 || groupBy !== undefined)) {
      throw new UsageError('--value and --group-by are for an overview.')
    }
    if (out !== undefined && dryRun) throw new UsageError('--out stores nothing: drop --dry-run.')
    const { client } = await context.project()
    if (template !== undefined) await context.require('patterns.list', 'keep displays with forEach')
    if (groupBy) await context.require('labels', 'group devices by their labels')
    // A mistyped label would quietly leave stations out of the overview.
    if (selector)
      await withLabelsOf(context, await client.devices.list(), selector, { isStrict: true })
    let source: DisplaySource = { selector: formatSelector(selector ?? []), values, groupBy }
    if (device !== undefined) source = { device }
    if (template !== undefined) source = { template }
    const { name, title, language } = input
    const made = await makeDisplay(client, source, { name, title, language, signal })
    const { display, leftOut, notes } = made
    for (const note of notes) output.warn(note)
    const bytes = writeDisplayFile(display)

    if (out === '-') return output.write(bytes)
    if (out !== undefined) {
      await writeOut(out, bytes, replace)
      return output.done(`Wrote "${display.name}" to ${out}.`, { path: out, leftOut, notes })
    }
    if (!replace && (await isNameTaken(client, display))) {
      throw new CommandError(`There is already a display "${display.name}".`, {
        code: 'conflict',
        hint: 'give another --name, or add --replace to overwrite it',
      })
    }
    const stem = display.forEach ? `${display.forEach} ${display.name}` : display.name
    const files = [{ name: `${escapeFileName(stem)}.json`, bytes }]
    await followUpload(context, dryRun, (options) => uploadDisplays(client, files, options))
  },
})

import { pairsOf, runRename } from '../../changes/rename.ts'
import { defineCommand } from '../../framework/command.ts'
import { deviceKind, pick } from '../../framework/find.ts'

export default defineCommand({
  summary: 'Give a device another shortname',
  description: `Its trends, histories, Codes, alarms and key stay with it, and displays, presets,
    expressions and extraConfs follow. Its controller needs no new program. Several pairs are one
    revision, so two devices can trade their names.`,
  arguments: {
    device: { description: 'Its id or shortname' },
    name: { description: 'Its new shortname' },
    more: { description: 'Further pairs of a device and its new name', many: true, optional: true },
  },
  options: { dryRun: { description: 'Show what would change, and change nothing' } },
  json: true,
  confirms: true,
  examples: [
    'velin device rename PS07 MILL_LANE --dry-run',
    'velin device rename PS07 MILL_LANE',
    'velin device rename PS01 PS02 PS02 PS01',
  ],
  async run(context, { device, name, more, dryRun }) {
    const pairs = pairsOf(device, name, more)
    const { client } = await context.project()
    await context.require('renames.apply', 'rename a device')
    const stored = await client.devices.list()
    const devices = pairs.map(({ from, to }) => ({
      from: pick(stored, from, deviceKind).shortname,
      to,
    }))
    await runRename(context, { devices }, dryRun)
  },
})

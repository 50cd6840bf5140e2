import { uploadDisplays } from '@velin/sdk'
import { readDisplayPaths } from '@velin/sdk/node'
import { followUpload } from '../../changes/follow-change.ts'
import { nearbyImages } from '../../changes/nearby-images.ts'
import { readInputPaths } from '../../disk/input.ts'
import { defineCommand } from '../../framework/command.ts'

export default defineCommand({
  summary: 'Upload displays from their JSON files',
  description:
    'Checks every file first, then stores all of them or none. A display replaces the one with ' +
    'its name and keeps its id; others are left alone. Its background comes along when it lies ' +
    "beside the file, or in a backgrounds folder beside the file or the file's folder.",
  json: true,
  namesInput: true,
  confirms: true,
  arguments: { path: { description: 'Display files, or folders of them', many: true } },
  options: {
    dryRun: { description: 'Show what would be added, changed and left, and change nothing' },
  },
  examples: ['velin display upload plant/displays', 'velin display upload boiler.json --dry-run'],
  async run(context, { path, dryRun }) {
    const { client } = await context.project()
    const limits = (await client.capabilities())?.limits
    const files = await readInputPaths(context, path, readDisplayPaths, {
      limits,
      name: 'stdin.json',
    })
    const images = nearbyImages(files, limits)
    await followUpload(context, dryRun, (options) =>
      uploadDisplays(client, files, { ...options, images }),
    )
  },
})

import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import type { BackupSummary, VelinClient } from '@velin/sdk'
import { defineCommand } from '../framework/command.ts'
import type { Context } from '../framework/context.ts'
import { UsageError } from '../framework/exit.ts'
import { pulledFrom, streamingFetch } from '../framework/streaming-fetch.ts'
import { plural } from '../output/text.ts'
import { formatTime } from '../output/time.ts'

async function sizeOf(file: string): Promise<number | undefined> {
  if (file === '-') return undefined
  const stats = await stat(file)
  if (!stats.isFile()) throw new UsageError(`${file}: It is not a plain file.`)
  return stats.size
}

async function send(
  { output, io }: Context,
  call: VelinClient['backups']['check'],
  file: string,
  label: string,
): Promise<BackupSummary> {
  const progress = await output.progress({ label, total: await sizeOf(file) })
  const source = file === '-' ? io.stdin : createReadStream(file)
  let sent = 0
  const content = pulledFrom(source, (chunk) => {
    sent += chunk.length
    progress.update({ done: sent })
  })
  try {
    return await call({ content })
  } finally {
    progress.stop()
    source.destroy()
  }
}

function describe({ time, version, projects, accounts }: BackupSummary): string {
  const names = projects.length > 0 ? ` (${projects.join(', ')})` : ''
  const contents = `${plural(projects.length, 'project')}${names} and ${plural(accounts, 'account')}`
  return `It was taken on ${formatTime(time)} by Velin ${version}, and holds ${contents}.`
}

export default defineCommand({
  summary: 'Replace everything on the server with a backup',
  section: 'Change safely',
  description: `Only a super admin may. The server checks the whole file before it replaces anything.
    Accounts are replaced too: a sign-in lasts only if its account has the same password in the backup.`,
  arguments: { file: { description: 'A file of velin backup, or - for standard input' } },
  options: { dryRun: { description: 'Check the backup, and change nothing' } },
  json: true,
  confirms: true,
  examples: ['velin restore nightly.backup --dry-run', 'velin restore nightly.backup'],
  async run(context, { file, dryRun }) {
    const { output, flags, settings } = context
    const { backups } = context.client.with({ fetch: streamingFetch })
    await sizeOf(file)
    await context.require('backups.restore', 'restore a backup')
    if (dryRun) {
      const summary = await send(context, backups.check, file, 'Checking')
      return output.done(`The backup is sound. ${describe(summary)} Nothing was changed.`, summary)
    }
    if (!flags.yes && context.isInteractive) {
      if (file === '-') throw new UsageError('Standard input is a terminal, and holds no backup.')
      output.note(describe(await send(context, backups.check, file, 'Checking')))
    }
    await context.confirm(`Replace every project and account on ${settings.url} with this backup?`)
    const summary = await send(context, backups.restore, file, 'Restoring')
    await output.done(`Restored the backup. ${describe(summary)}`, summary)
    output.note('If your password was different then, sign in again with that one: velin login')
  },
})

import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type * as Sdk from '@velin/sdk'
import { build } from 'esbuild'
import { skipWithout } from './programs.ts'
import { repository } from './server.ts'

/** The commit of 0.1.0. */
const release = '8602e6f'

const git = (...args: string[]) => spawnSync('git', args, { cwd: repository, maxBuffer: 2 ** 26 })

/** Whether to skip a suite because this copy of the project lacks the release's commit. */
export function skipWithoutRelease(suite: string): boolean {
  const found = git('cat-file', '-e', `${release}^{commit}`).status === 0
  return skipWithout(found, suite, 'it needs a clone with its history (git fetch --unshallow)')
}

/** The SDK of 0.1.0, built from the project's history. It has today's types, but only its own calls. */
export async function releasedSdk(): Promise<typeof Sdk> {
  // Below the repository, so that its dependencies are found.
  mkdirSync(join(repository, '.cache'), { recursive: true })
  const folder = mkdtempSync(join(repository, '.cache', 'released-sdk-'))
  try {
    const input = git('archive', release, 'packages/sdk', 'tsconfig.base.json').stdout
    spawnSync('tar', ['-x', '-C', folder], { input })
    const outfile = join(folder, 'sdk.js')
    await build({
      entryPoints: [join(folder, 'packages/sdk/src/index.ts')],
      outfile,
      bundle: true,
      format: 'esm',
      platform: 'node',
      external: ['zod', 'ofetch', 'fflate', 'csv-parse', 'read-excel-file'],
    })
    return await import(pathToFileURL(outfile).href)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

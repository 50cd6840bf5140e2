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

/** Runs some work in a folder that holds `packages/sdk` as it was in 0.1.0. */
export async function withReleasedSource<T>(work: (folder: string) => Promise<T>): Promise<T> {
  // Below the repository, so that its dependencies are found.
  mkdirSync(join(repository, '.cache'), { recursive: true })
  const folder = mkdtempSync(join(repository, '.cache', 'released-sdk-'))
  try {
    const input = git('archive', release, 'packages/sdk', 'tsconfig.base.json').stdout
    spawnSync('tar', ['-x', '-C', folder], { input })
    return await work(folder)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** The SDK of 0.1.0, built from the project's history. It has today's types, but only its own calls. */
export function releasedSdk(): Promise<typeof Sdk> {
  return withReleasedSource(async (folder) => {
    const outfile = join(folder, 'sdk.js')
    await build({
      entryPoints: [join(folder, 'packages/sdk/src/index.ts')],
      outfile,
      bundle: true,
      format: 'esm',
      platform: 'node',
      external: ['zod', 'ofetch', 'fflate', 'csv-parse', 'read-excel-file'],
    })
    return import(pathToFileURL(outfile).href)
  })
}

import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build as vite } from 'vite'
import { bundledByVite, writeNotices } from './notices.js'

/**
 * Builds the console and the runner into `dist/web`, each script and style sheet with a gzipped
 * copy for the server to send.
 * @param {string} root
 */
export async function build(root) {
  const outDir = join(root, 'dist/web')
  const source = join(root, 'packages/web')
  const result = await vite({
    root: source,
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true },
  })
  writeNotices(root, 'web', bundledByVite(result, source))
  const assets = join(outDir, 'assets')
  for (const name of readdirSync(assets).filter((file) => /\.(js|css)$/.test(file))) {
    writeFileSync(join(assets, `${name}.gz`), gzipSync(readFileSync(join(assets, name))))
  }
}

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import type { ActiveAlarm, DisplayElements, WatchedValue } from '@velin/sdk'
import type { Size } from '@velin/sdk/internal'
import { build } from 'esbuild'
import type { Page } from 'playwright-core'

/** A display, and the state of the plant that it shows. */
export interface Scene {
  size: Size
  elements: DisplayElements
  values: WatchedValue[]
  alarms: Pick<ActiveAlarm, 'variable' | 'state' | 'on' | 'priority'>[]
}

/** Builds the page that draws scenes into a folder, and gives its URL. */
export async function buildScenePage(folder: string): Promise<string> {
  await build({
    entryPoints: [fileURLToPath(new URL('page.tsx', import.meta.url))],
    outdir: folder,
    bundle: true,
    conditions: ['velin-source'],
    jsx: 'automatic',
    loader: { '.woff2': 'file' },
    define: { 'process.env.NODE_ENV': '"production"' },
    logLevel: 'error',
  })
  const file = join(folder, 'page.html')
  const head = '<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="page.css">'
  writeFileSync(file, `${head}<body><script src="page.js"></script>`)
  return pathToFileURL(file).href
}

export async function drawScene(page: Page, scene: Scene): Promise<void> {
  await page.setViewportSize(scene.size)
  await page.evaluate(`drawScene(${JSON.stringify(scene)})`)
  await page.locator('[data-canvas]').waitFor()
  await page.evaluate('document.fonts.ready')
}

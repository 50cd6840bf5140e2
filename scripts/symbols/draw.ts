// Remakes docs/images/symbols.png. Given a folder, it writes there instead a contact sheet of each
// family in every state: light, dark and in greys.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { symbolFamilies, symbolNames, symbolTable } from '@velin/sdk/internal'
import type { Page } from 'playwright-core'
import { launchChromium } from '../../tests/browser/support/chromium.ts'
import { buildScenePage, drawScene } from './scene.ts'
import { contactSheet, manualSheet } from './sheets.ts'

async function drawContactSheets(page: Page, folder: string): Promise<void> {
  for (const family of symbolFamilies) {
    await drawScene(
      page,
      contactSheet(symbolNames.filter((name) => symbolTable[name].family === family)),
    )
    for (const look of ['light', 'dark', 'grey']) {
      const colorScheme = look === 'dark' ? 'dark' : 'light'
      await page.emulateMedia({ colorScheme })
      await page.locator(`html[data-mantine-color-scheme=${colorScheme}]`).waitFor()
      const style = look === 'grey' ? 'html { filter: grayscale(1) }' : undefined
      await page.screenshot({ path: join(folder, `${family}-${look}.png`), style })
    }
  }
}

const [target] = process.argv.slice(2)
const built = mkdtempSync(join(tmpdir(), 'velin-symbols-'))
const browser = await launchChromium()
try {
  const page = await browser.newPage({ deviceScaleFactor: 1.5, locale: 'en' })
  await page.goto(await buildScenePage(built))
  if (target) {
    await drawContactSheets(page, target)
  } else {
    await drawScene(page, manualSheet())
    await page.screenshot({ path: join(import.meta.dirname, '../../docs/images/symbols.png') })
  }
} finally {
  await browser.close()
  rmSync(built, { recursive: true })
}

import type { Browser } from 'playwright-core'
import { afterAll, afterEach, describe, expect } from 'vitest'
import { skipWithout } from '../../support/programs.ts'
import { chromiumMissing, chromiumPath, frugalFlags, launchChromium } from './chromium.ts'
import { openTab, type Tab, type TabOptions } from './tab.ts'

export { desktop, type Tab, tablet } from './tab.ts'

export type Open = (url: string, options?: TabOptions) => Promise<Tab>

/**
 * A suite that runs in one Chromium. Tabs are closed after each test, which fails if one of them
 * logged an error. Without Chromium the suite is skipped, except under CI.
 */
export function describeInBrowser(name: string, suite: (open: Open) => void): void {
  describe.skipIf(skipWithout(chromiumPath, name, chromiumMissing))(name, () => {
    let browser: Browser | undefined
    const tabs: Tab[] = []

    afterEach(async () => {
      const used = tabs.splice(0)
      const errors = used.flatMap((tab) => tab.errors())
      await Promise.all(used.map(({ page }) => page.context().close()))
      expect(errors).toEqual([])
    })
    afterAll(() => browser?.close())

    suite(async (url, options) => {
      browser ??= await launchChromium(frugalFlags)
      const tab = await openTab(browser, url, options)
      tabs.push(tab)
      return tab
    })
  })
}

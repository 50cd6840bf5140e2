import type { Browser } from 'playwright-core'
import { afterAll, afterEach, describe, expect } from 'vitest'
import { skipWithout } from '../../support/programs.ts'
import { chromiumMissing, chromiumPath, launchForTests } from './chromium.ts'
import { openTab, type Tab, type TabOptions } from './tab.ts'
import { newWarmProfile, type WarmProfile } from './warm-profile.ts'

export { desktop, type Tab, tablet } from './tab.ts'

export type Open = (url: string, options?: TabOptions) => Promise<Tab>

type Suite = (open: Open) => void

function describeWith({ isWarm }: { isWarm: boolean }, name: string, suite: Suite): void {
  describe.skipIf(skipWithout(chromiumPath, name, chromiumMissing))(name, () => {
    let browser: Browser | undefined
    let warm: WarmProfile | undefined
    let warmTab: Tab | undefined
    const tabs: Tab[] = []

    afterEach(async () => {
      const used = tabs.splice(0)
      const errors = used.flatMap((tab) => tab.errors())
      const close = (tab: Tab) => (tab === warmTab ? warm?.closeTabs() : tab.page.context().close())
      await Promise.all(used.map(close))
      warmTab = undefined
      expect(errors).toEqual([])
    })
    afterAll(() => browser?.close())

    async function open(url: string, { as, ...options }: TabOptions = {}): Promise<Tab> {
      browser ??= await launchForTests()
      const needsOwnProfile = !isWarm || warmTab || Object.keys(options).length > 0
      if (needsOwnProfile) return openTab(browser, url, { as, ...options })
      warm ??= await newWarmProfile(browser)
      warmTab = await warm.open(url, as)
      return warmTab
    }

    suite(async (url, options) => {
      const tab = await open(url, options)
      tabs.push(tab)
      return tab
    })
  })
}

/**
 * A suite that runs in one Chromium. Each tab has storage of its own, but may find the scripts in
 * the cache. Tabs are closed after each test, which fails if one of them logged an error. Without
 * Chromium the suite is skipped, except under CI.
 */
export function describeInBrowser(name: string, suite: Suite): void {
  describeWith({ isWarm: true }, name, suite)
}

/** The same with a new profile for every tab: for tests of loading, or that set its clock or network. */
export function describeInColdBrowser(name: string, suite: Suite): void {
  describeWith({ isWarm: false }, name, suite)
}

import type { Browser } from 'playwright-core'
import { newProfile, storageOf, type Tab, type TabOptions, tabIn } from './tab.ts'

/** A profile that one test after another uses, with its storage emptied and its cache kept. */
export interface WarmProfile {
  open(url: string, as: TabOptions['as']): Promise<Tab>
  /** Closes all that a test has opened. */
  closeTabs(): Promise<unknown>
}

const originOf = (url: string): string => new URL(url).origin

export async function newWarmProfile(browser: Browser): Promise<WarmProfile> {
  const context = await newProfile(browser)
  // This page reaches the storage, and keeps the process that has compiled the scripts. It shows
  // a file as text, since Chromium gives another process to a page that the server did not send.
  const keeper = await context.newPage()

  const session = await context.newCDPSession(keeper)
  const visited = new Set<string>()
  context.on('page', (page) =>
    page.on('framenavigated', (frame) => visited.add(originOf(frame.url()))),
  )

  return {
    async open(url, as) {
      const file = new URL('/config.js', url).href
      if (keeper.url() !== file) await keeper.goto(file)
      for (const origin of visited) {
        if (origin === originOf(url) || !origin.startsWith('http')) continue
        await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' })
      }
      await keeper.evaluate(
        (items) => {
          localStorage.clear()
          for (const { name, value } of items) localStorage.setItem(name, value)
        },
        await storageOf(url, as),
      )
      return tabIn(context, url)
    },
    closeTabs: () =>
      Promise.all(context.pages().map((page) => (page === keeper ? undefined : page.close()))),
  }
}

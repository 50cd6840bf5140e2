import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { createClient, signIn } from '@velin/sdk'
import type { AxeResults } from 'axe-core'
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page } from 'playwright-core'

export const desktop = { width: 1440, height: 900 }
export const tablet = { width: 820, height: 1100 }

export interface TabOptions extends BrowserContextOptions {
  /** The admin who is signed in already. Nobody by default. */
  as?: { username: string; password: string }
}

export interface Tab {
  page: Page
  /** What the page has logged as an error or thrown, less what was allowed. */
  errors(): string[]
  /** Allows the browser's complaints about answers with these statuses, or matching messages. */
  allow(...expected: (number | RegExp)[]): void
  /** Opens a route of the console, and waits until nothing is loading. */
  go(route: string): Promise<void>
  /** Waits until a page is drawn and nothing on it is loading. */
  settled(): Promise<void>
  /** The route in the address, with its query. */
  route(): string
  /** Waits until this exact text is visible. */
  see(text: string | RegExp, within?: Locator): Promise<void>
  /** Clicks the button or link of this exact name, in the open dialog or else in the page's main part. */
  click(name: string, within?: Locator): Promise<void>
  /** Fills fields by their labels, in the same place. */
  fill(fields: Record<string, string>, within?: Locator): Promise<void>
  /** The table row that holds this text. */
  row(text: string): Locator
  /** The texts of a table's cells, row by row. Poll it. */
  rows(table: string): Promise<string[][]>
  /** The serious and critical findings of axe, which should be none. */
  axe(): Promise<string[]>
}

const axeSource = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
)

/** What the site has stored once this admin has signed in. */
export async function storageOf(
  url: string,
  login: TabOptions['as'],
): Promise<{ name: string; value: string }[]> {
  if (!login) return []
  const { admin, credentials } = await signIn(createClient({ url }), login)
  const names = { adminname: admin.username, fullname: admin.name }
  const superadmin = Number(admin.superAdmin)
  const value = JSON.stringify({ id: admin.id, ...names, superadmin, ...credentials })
  return [{ name: 'user', value }]
}

async function findings(page: Page): Promise<string[]> {
  // A dialog that is still fading in has less contrast than it ends with.
  await page.evaluate(`Promise.allSettled(document.getAnimations()
    .filter((animation) => animation instanceof CSSTransition).map(({ finished }) => finished))`)
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axeSource)
  const { violations } = await page.evaluate<AxeResults>('axe.run({ resultTypes: ["violations"] })')
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
}

/** A profile of the browser: its cache, storage, clock and network. */
export async function newProfile(
  browser: Browser,
  options: BrowserContextOptions = {},
): Promise<BrowserContext> {
  const context = await browser.newContext({
    viewport: desktop,
    locale: 'en-GB',
    timezoneId: 'Europe/Prague',
    reducedMotion: 'reduce',
    ...options,
  })
  context.setDefaultTimeout(30_000)
  return context
}

/** A tab with a profile of its own, for the site at `url`. It has loaded nothing yet. */
export async function openTab(
  browser: Browser,
  url: string,
  { as, ...options }: TabOptions = {},
): Promise<Tab> {
  const origins = [{ origin: new URL(url).origin, localStorage: await storageOf(url, as) }]
  const storageState = { cookies: [], origins }
  return tabIn(await newProfile(browser, { storageState, ...options }), url)
}

/** A new tab of this profile, for the site at `url`. */
export async function tabIn(context: BrowserContext, url: string): Promise<Tab> {
  const page = await context.newPage()
  const logged: string[] = []
  // Asking for capabilities is how the console learns that a server has none.
  const allowed = [/status of 404 .*\/api\/v1\/capabilities$/]
  // A stream whose socket fails is tried as a request, which has its own complaint.
  allowed.push(/^WebSocket connection to .* failed/)
  page.on('pageerror', (error) => logged.push(error.stack ?? error.message))
  page.on('console', (message) => {
    if (message.type() === 'error') logged.push(`${message.text()} ${message.location().url}`)
  })

  async function settled(): Promise<void> {
    const busy = '[aria-busy=true], header[data-loading]'
    await page.locator(`body:has(h1):not(:has(${busy}))`).waitFor()
  }

  const inFront = page.locator('[aria-modal=true], body:not(:has([aria-modal=true])) main').last()

  return {
    page,
    click: (name, within = inFront) =>
      within
        .getByRole('button', { name, exact: true })
        .or(within.getByRole('link', { name, exact: true }))
        .click(),
    async fill(fields, within = inFront) {
      for (const [label, value] of Object.entries(fields)) {
        // A required field's label ends in an asterisk.
        const field = within.getByLabel(label, { exact: true })
        await field.or(within.getByLabel(`${label} *`, { exact: true })).fill(value)
      }
    },
    row: (text) => page.getByRole('row').filter({ has: page.getByText(text, { exact: true }) }),
    settled,
    errors: () => logged.filter((error) => !allowed.some((pattern) => pattern.test(error))),
    allow(...expected) {
      for (const each of expected) {
        allowed.push(typeof each === 'number' ? new RegExp(`status of ${each} `) : each)
      }
    },
    async go(route) {
      await page.goto(new URL(`/#${route}`, url).href)
      await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))')
      await settled()
    },
    route: () => new URL(page.url()).hash.slice(1),
    see: (text, within) =>
      (within ?? page).getByText(text, { exact: true }).filter({ visible: true }).first().waitFor(),
    rows: (name) =>
      page
        .getByRole('table', { name, exact: true })
        .locator('> tbody > tr')
        .evaluateAll((rows) =>
          rows.map((row) => [...row.children].map((cell) => cell.textContent.trim())),
        ),
    axe: () => findings(page),
  }
}

import { type Browser, chromium } from 'playwright-core'
import { findProgram } from '../../support/programs.ts'

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** The Chromium named by `VELIN_CHROMIUM`, or else the first on PATH. */
export const chromiumPath =
  process.env.VELIN_CHROMIUM ?? names.map((name) => findProgram(name)).find(Boolean)

export const chromiumMissing =
  'Chromium was not found. Install it (apt-get install chromium), or set VELIN_CHROMIUM.'

/** Chromium keeps only the last such list, so this repeats what matters of Playwright's own. */
const unwantedFeatures = [
  // Parts of the window, which are web pages themselves. They cost as much as the page under test.
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
  'SpareRendererForSitePerProcess',
  // They change how a page is left and entered.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  // They look for other hosts.
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
]

/** Flags that spare the work which no page sees. */
const frugalFlags = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--process-per-site',
  // A page lives for seconds, which is too short for optimised code to pay for itself.
  '--js-flags=--no-maglev --no-turbofan',
  `--disable-features=${unwantedFeatures.join(',')}`,
]

function launch(executablePath: string | undefined, flags: string[]): Promise<Browser> {
  if (!executablePath) throw new Error(chromiumMissing)
  // Nothing that is tested or measured may depend on another host.
  const loopbackOnly = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'
  return chromium.launch({ executablePath, args: [loopbackOnly, ...flags] })
}

/** The browser as people have it, for figures and pictures. */
export function launchChromium(): Promise<Browser> {
  return launch(chromiumPath, [])
}

/** The same engine at less cost: without a window, where that build of it is installed. */
export function launchForTests(): Promise<Browser> {
  const path = process.env.VELIN_CHROMIUM ?? findProgram('chromium-headless-shell') ?? chromiumPath
  return launch(path, frugalFlags)
}

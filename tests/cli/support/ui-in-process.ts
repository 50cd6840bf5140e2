import type { VelinClient } from '@velin/sdk'
import { renderToString } from 'ink'
import { createElement } from 'react'
import { expect, onTestFinished } from 'vitest'
import { colorsFor } from '../../../packages/cli/src/output/colors.ts'
import { App } from '../../../packages/cli/src/tui/app.ts'
import { Frame } from '../../../packages/cli/src/tui/frame.tsx'
import type { Place } from '../../../packages/cli/src/tui/place.ts'

/** The terminal UI at 80×24 with no terminal, which is quicker and has no race with a key. */
export interface UiInProcess {
  screen(): string
  waitFor(wanted: string | RegExp): Promise<string>
  /** Keys by the UI's own names, such as `enter` and `escape`. */
  press(...keys: string[]): void
  /** Waits for a question, types the answer and presses Enter. */
  answer(question: string | RegExp, text: string): Promise<void>
}

/** Opens it on a place. It is closed when the test ends. */
export async function openAt(client: VelinClient, place: Place): Promise<UiInProcess> {
  const app = new App({
    client,
    admin: await client.session.current(),
    colors: colorsFor({}, {}),
    views: (host) => [{ key: '0', name: 'Test', open: () => host.pageAt(place) }],
    changed() {},
    end() {},
  })
  onTestFinished(() => app.close())
  const ui: UiInProcess = {
    screen: () =>
      renderToString(createElement(Frame, { app, width: 80, height: 24 })).replaceAll(
        '\u00a0',
        ' ',
      ),
    async waitFor(wanted) {
      await expect.poll(ui.screen).toMatch(wanted)
      return ui.screen()
    },
    press(...keys) {
      for (const key of keys) app.press(key)
    },
    async answer(question, text) {
      await expect.poll(() => app.prompt?.label ?? ui.screen()).toMatch(question)
      ui.press('ctrl-u', ...text, 'enter')
    },
  }
  return ui
}

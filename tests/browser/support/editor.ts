import type { DisplayElement, DisplayElements, VelinClient } from '@velin/sdk'
import type { Point } from '@velin/sdk/internal'
import type { Locator } from 'playwright-core'
import type { Tab } from './tab.ts'

interface Edited {
  project: VelinClient
  projectId: number
  elements: DisplayElements
}

let count = 0

export function box(text: string, positionX: number, positionY: number, more = {}): DisplayElement {
  return { text, positionX, positionY, width: 96, height: 32, ...more }
}

export async function middleOf(locator: Locator): Promise<Point> {
  await locator.scrollIntoViewIfNeeded()
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {}
  return { x: x + width / 2, y: y + height / 2 }
}

/** The ways to work a tab that shows the display editor. */
export function editorIn(tab: Tab) {
  const { page } = tab
  const canvas = page.getByRole('application')
  const button = (name: string) => page.getByRole('button', { name, exact: true })

  async function drag(from: Point, byX: number, byY: number): Promise<void> {
    await page.mouse.move(from.x, from.y)
    await page.mouse.down()
    await page.mouse.move(from.x + byX, from.y + byY, { steps: 3 })
    await page.mouse.up()
  }

  /** Where a point of the canvas is on the screen. */
  async function at(x: number, y: number): Promise<Point> {
    return canvas.locator('[data-canvas]').evaluate(
      (drawn, point) => {
        const { left, top, width } = drawn.getBoundingClientRect()
        const scale = width / drawn.clientWidth
        return { x: left + point.x * scale, y: top + point.y * scale }
      },
      { x, y },
    )
  }

  return {
    ...tab,
    canvas,
    button,
    drag,
    at,
    element: (text: string) => canvas.locator('[data-key]', { hasText: text }),
    field: (label: string) => page.getByRole('tabpanel').getByLabel(label, { exact: true }),
    async press(...keys: string[]): Promise<void> {
      for (const key of keys) await page.keyboard.press(key)
    },
    /** Drags something by its middle to a point of the canvas. */
    async carry(what: Locator, x: number, y: number): Promise<void> {
      const [from, to] = [await middleOf(what), await at(x, y)]
      await drag(from, to.x - from.x, to.y - from.y)
    },
  }
}

/** Edits a new display, which is small enough that a pixel on the screen is one of its canvas. */
export async function openEditor(opening: Promise<Tab>, { project, projectId, elements }: Edited) {
  const name = `Display ${++count}`
  const [tab, { id }] = await Promise.all([
    opening,
    project.displays.add({ name, width: 640, height: 400, elements }),
  ])
  await tab.go(`/project/${projectId}/display/edit/${id}`)
  const stored = () => project.displays.get({ id })
  return {
    ...editorIn(tab),
    id,
    stored,
    /** Gives the stored elements, without the ids that the editor has given them. */
    async save(): Promise<DisplayElements> {
      await tab.page.keyboard.press('Control+s')
      await tab.see('Display successfully edited')
      const saved = (await stored()).elements
      return JSON.parse(
        JSON.stringify(saved, (key, one) => (key === 'elementId' ? undefined : one)),
      )
    },
  }
}

import { nameKey, type Visibility } from '@velin/sdk'
import {
  type DisplayRecord,
  linksOfDisplay,
  type MemberRecord,
  memberVisibility,
  visibleElements,
} from '@velin/sdk/internal'
import { noSuchRecord, type Project } from '../project.ts'
import { type Head, versionOf } from '../record-rows.ts'
import { listDisplays } from './list.ts'

/** A project and what one user may see of it. */
export interface View {
  project: Project
  visibility: Visibility
}

/** A member's handler context, with what their extraConf and their selector let through. */
export function viewOf<
  Context extends { project: Project; member: MemberRecord; selected: string[] | undefined },
>(context: Context): Context & View {
  return { ...context, visibility: memberVisibility(context.member.extraConf, context.selected) }
}

type Outline = Pick<DisplayRecord, 'id' | 'active' | 'instance'>

/** An instance needs its device, and its own id or its pattern's among the user's displays. */
export async function isAllowed(
  { project, visibility }: View,
  { id, instance }: Outline,
  devices?: ReadonlyMap<number, { shortname: string }>,
): Promise<boolean> {
  if (!instance) return visibility.display(id)
  if (!visibility.display(id) && !visibility.display(instance.pattern)) return false
  const device =
    devices?.get(instance.device) ?? (await project.findHead('device', instance.device))
  return device !== undefined && visibility.station(device.shortname)
}

async function isShown(view: View, display: Outline): Promise<boolean> {
  return display.active && (await isAllowed(view, display))
}

/** A background that the project lacks is left out, so that the browser does not ask for it. */
async function withRealBackground<T extends { background: string }>(
  { project }: View,
  display: T,
): Promise<T & { backgroundVersion?: string }> {
  const image = display.background && (await project.byName('background', display.background))
  return image ? { ...display, backgroundVersion: image.hash } : { ...display, background: '' }
}

/** The active displays that a user may see, in their order. */
export async function allowedDisplays(view: View): Promise<Head<'display'>[]> {
  const active = (await listDisplays(view.project)).filter(({ active }) => active)
  const heads = active.some(({ instance }) => instance) ? await view.project.list('device') : []
  const devices = new Map(heads.map((device) => [device.id, device]))
  const shown: Head<'display'>[] = []
  for (const display of active) if (await isAllowed(view, display, devices)) shown.push(display)
  return shown
}

function linkTest(allowed: readonly Head<'display'>[]): (name: string) => boolean {
  const keys = new Set(allowed.map(({ name }) => nameKey(name)))
  return (name) => keys.has(nameKey(name))
}

/** A page reads a display again when its version changes, so that must tell of a link that is hidden. */
function versionWith(version: string, hiddenLinks: readonly string[]): string {
  return hiddenLinks.length === 0 ? version : versionOf(JSON.stringify([version, hiddenLinks]))
}

export async function shownDisplays(view: View): Promise<Head<'display'>[]> {
  const allowed = await allowedDisplays(view)
  const mayOpen = linkTest(allowed)
  return Promise.all(
    allowed.map((display) => {
      const version = versionWith(
        display.version,
        display.links.filter((name) => !mayOpen(name)),
      )
      return withRealBackground(view, { ...display, version, links: display.links.filter(mayOpen) })
    }),
  )
}

/** A display that the user may not see is refused just as one that does not exist. */
export async function shownHead(view: View, id: number): Promise<Head<'display'>> {
  const head = await view.project.head('display', id)
  if (!(await isShown(view, head))) throw noSuchRecord('display', id)
  return head
}

/** A display without what the user may not see, and the links that they may not follow. */
export async function shownDisplay(
  view: View,
  id: number,
): Promise<DisplayRecord & { version: string }> {
  const display = await view.project.versioned('display', id)
  if (!(await isShown(view, display))) throw noSuchRecord('display', id)
  const links = linksOfDisplay(display.elements)
  const mayOpen = linkTest(links.length > 0 ? await allowedDisplays(view) : [])
  const { variable } = view.visibility
  // A name of no station is visible only to a user who sees every station.
  const elements = visibleElements(display.elements, variable('') ? undefined : variable, mayOpen)
  const version = versionWith(
    display.version,
    links.filter((name) => !mayOpen(name)),
  )
  return withRealBackground(view, { ...display, version, elements })
}

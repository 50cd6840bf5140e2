import { loggedAs } from '../accounts/actor.ts'
import type { Log } from '../platform/log/log.ts'
import type { ProjectChange } from './change.ts'
import type { Project } from './project.ts'

interface Device {
  shortname: string
  identificator: number
}

/** A change of more devices than this is only counted, or it would bury the rest of the log. */
const mostDeviceLines = 100

function deviceFields({ shortname, identificator }: Device): { device: string; ident: number } {
  return { device: shortname, ident: identificator }
}

/** The fields by which a line about a project, or one of its devices, is found. */
export async function loggedAbout(
  project: Project,
  device?: Device,
): Promise<Record<string, string | number>> {
  return { project: (await project.fields()).name, ...(device && deviceFields(device)) }
}

/** Logs a revision, so that a search for a device finds the changes that it went through. */
export function logChange(log: Log, change: ProjectChange, project: string): void {
  const fields = { project, revision: change.number, ...loggedAs(change.actor) }
  const devices = [...change.touched.values()].flatMap(({ kind, before, after }) => {
    const head = kind === 'device' && (after ?? before)
    return head ? [{ own: deviceFields(head), isNew: !before, isGone: !after }] : []
  })
  if (devices.length < 2) {
    log.info(change.action, { ...fields, ...devices[0]?.own })
    return
  }
  log.info(change.action, { ...fields, devices: devices.length })
  const earlier = devices.filter(({ isNew }) => !isNew)
  for (const { own, isGone } of earlier.length > mostDeviceLines ? [] : earlier) {
    log.info(isGone ? 'A device was deleted' : 'A device was changed', { ...fields, ...own })
  }
}

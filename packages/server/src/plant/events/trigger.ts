import type { RawValue } from '@velin/sdk'
import { logKeyOf, subjectOfVariable } from '../history/subject.ts'
import type { Point } from '../values/point.ts'
import type { NewEvent } from './event-table.ts'

/** Text rises when it appears, and falls when it is cleared. */
function isEvent({ variable, scale }: Point, before: RawValue, after: RawValue): boolean {
  const { trigger = 1 } = variable
  if (trigger === 3) return true
  const isText = typeof before === 'string' || typeof after === 'string'
  if (isText) return (trigger === 1 ? before : after) === ''
  const rose = after > before === scale.keepsOrder
  return rose === (trigger === 1)
}

/** The event of a change of value, if its trigger makes it one. */
export function eventOf(
  device: { project: { id: number }; id: number; fields: { shortname: string } },
  point: Point,
  [before, after]: [RawValue, RawValue],
  time: number,
): NewEvent | undefined {
  if (!isEvent(point, before, after)) return undefined
  const { variable, type, scale } = point
  const { shortname } = device.fields
  const subject = subjectOfVariable(shortname, variable, variable.codes?.event)
  return {
    ...subject,
    project_id: device.project.id,
    device_id: device.id,
    device: shortname,
    time,
    name_key: logKeyOf({ device: shortname, variable: subject.variable }),
    previous: JSON.stringify(scale.shown(before, type)),
    value: JSON.stringify(scale.shown(after, type)),
  }
}

import type { VelinClient } from '@velin/sdk'
import type { Step } from '../../framework/steps.ts'
import { formatTime } from '../../output/time.ts'

/** Why, and until when, a device is out of service. Where there is none, it is in service. */
export interface Pause {
  reason: string
  until: Date
}

export function serviceState(pause: Pause | undefined): string {
  return pause ? `out of service until ${formatTime(pause.until)}` : 'in service'
}

/** Takes a device of the client's project out of service, or returns it. */
export function serviceStep(
  { deviceStatus }: VelinClient,
  { id, shortname }: { id: number; shortname: string },
  pause: Pause | undefined,
): Step {
  return {
    label: `mark ${shortname} ${serviceState(pause)}`,
    run: (options) =>
      pause
        ? deviceStatus.takeOutOfService({ id, ...pause }, options)
        : deviceStatus.returnToService({ id }, options),
  }
}

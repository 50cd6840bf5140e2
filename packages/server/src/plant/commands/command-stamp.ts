import type { CommandResult } from '@velin/sdk'
import { aboutPlant, errorOf } from '@velin/sdk/internal'
import { monotonic, second } from '../../platform/time.ts'

/** A command is begun within this time of its stamp, or never. */
export const commandLife = 5 * second

export const noAnswer: CommandResult = {
  outcome: 'noAnswer',
  message: aboutPlant.noAnswer(),
}

/** The present moment on both clocks, with the server that read them. */
export function newStamp(instance: string): string {
  return `${instance}_${Math.floor(monotonic())}_${Date.now()}`
}

/** Milliseconds in which a stamped command may still begin. Two servers share only the wall clock. */
export function timeLeft(stamp: string, instance: string): number {
  const [, issuer, tick, time] = /^(.+)_(\d{1,16})_(\d{1,16})$/.exec(stamp) ?? []
  if (!issuer) throw errorOf('invalid', aboutPlant.foreignStamp())
  const age = issuer === instance ? monotonic() - Number(tick) : Date.now() - Number(time)
  return commandLife - Math.abs(age)
}

export function assertInTime(stamp: string, instance: string): void {
  if (timeLeft(stamp, instance) <= 0) throw errorOf('conflict', aboutPlant.tooLate())
}

import { Pace } from '../../platform/storage/pace.ts'
import { indexedProject } from '../../projects/project-index.ts'
import type { Services } from '../../projects/services.ts'
import type { Counters } from '../counters.ts'
import type { LiveDb } from '../store/live-db.ts'
import { Conversion } from '../trends/conversion.ts'
import { packProject } from '../trends/store/index.ts'

/** A conversion, or the round of thousands of trends. */
const worthALine = 1_000_000

/** Packs the waiting samples of every project once, or until the signal. */
export async function packSamples(
  { services, db, counters }: { services: Services; db: LiveDb; counters: Counters },
  signal: AbortSignal,
): Promise<void> {
  const pace = new Pace(signal)
  try {
    const projects = await services.projects.list()
    const conversion = new Conversion(
      db,
      services.log,
      projects.map(({ id }) => id),
    )
    for (const { id, fields } of projects) {
      const options = { pace, onBacklog: conversion.noteBacklog }
      const { samples, replaced } = await packProject(db, id, options)
      counters.add('rowsDropped', replaced)
      if (samples < worthALine) continue
      services.log.info('Trend samples were packed', {
        project: indexedProject({ fields }).name,
        samples,
      })
    }
    await conversion.end()
  } catch (error) {
    if (!signal.aborted) throw error
  }
}

/** What ties a display or a preset to the pattern and the device that it was made for. */
export interface Instance {
  /** The pattern's id. */
  pattern: number
  /** The device's id. */
  device: number
  /** It was edited by itself, so changes of the pattern pass it by. */
  own?: true
}

/** Whether a display or a preset is just what its pattern makes. */
export function followsPattern(record: object | undefined): boolean {
  const { instance }: { instance?: Instance } = record ?? {}
  return instance !== undefined && !instance.own
}

/** How a difference tells of an instance. Ids differ between a plan and its change, so it has none. */
export function instanceField(instance: Instance | undefined): object {
  return instance ? { instance: instance.own ? 'edited' : 'follows' } : {}
}

/** A record tied to a pattern in another way, or to none. */
export function withInstance<R extends { id: number }>(record: R, instance?: Instance): R {
  const tied: R & { instance?: Instance } = { ...record, instance }
  if (!instance) delete tied.instance
  return tied
}

/** A display among the others. */
export interface Linked {
  id: number
  /** The ids of the displays that it leads to. */
  opens: readonly number[]
}

/** As much of a display as tells whether others lie below it. */
export interface Ranked extends Linked {
  active: boolean
  isInstance: boolean
  /** Those that it shows anything of. */
  devices: readonly { id: number }[]
}

/**
 * The ids of the instances, and of the displays that were drawn for one device and lie under an
 * overview: one with more links, which shows that device among others or shows none.
 */
function stationsAmong(displays: ReadonlyMap<number, Ranked>): Set<number> {
  const stations = new Set<number>()
  for (const { id, opens, devices, active, isInstance } of displays.values()) {
    if (isInstance) stations.add(id)
    if (isInstance || !active || devices.length === 1) continue
    const shown = new Set(devices.map((device) => device.id))
    for (const target of opens.flatMap((one) => displays.get(one) ?? [])) {
      const [only, other] = target.devices
      const isPart = only && !other && (shown.size === 0 || shown.has(only.id))
      if (isPart && target.opens.length < opens.length) stations.add(target.id)
    }
  }
  return stations
}

/**
 * How many links lie between the top and each of some displays, given in their order. The top is
 * the first active one that has several links and is no station. What it does not lead to has a
 * top of its own, found in the same way.
 */
export function levelsOf(displays: readonly Ranked[]): Map<number, number> {
  const byId = new Map(displays.map((display) => [display.id, display]))
  const stations = stationsAmong(byId)
  const isHub = ({ id, opens }: Ranked): boolean => opens.length > 1 && !stations.has(id)
  const rankOf = (one: Ranked): number =>
    (one.active ? 0 : 4) + (isHub(one) ? 0 : 2) + +one.isInstance
  const levels = new Map<number, number>()
  for (const top of displays.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    if (levels.has(top.id)) continue
    // A station that its overview does not list yet still lies below that.
    levels.set(top.id, isHub(top) ? 0 : 1)
    const queue = [top]
    for (const { id, opens, active } of queue) {
      // No user passes through a display that is switched off.
      if (!active && top.active) continue
      for (const next of opens.flatMap((target) => byId.get(target) ?? [])) {
        if (levels.has(next.id)) continue
        levels.set(next.id, (levels.get(id) ?? 0) + 1)
        queue.push(next)
      }
    }
  }
  return levels
}

/**
 * The displays whose alarms a link shows: its target, and all that lies below that. A link that
 * leads up, such as the way back to an overview, has none, since the whole plant lies behind it.
 */
export function displaysBehind<One extends Linked & { level: number }>(
  displays: ReadonlyMap<number, One>,
  link: { from: number; to: number },
): One[] {
  const [from, to] = [displays.get(link.from), displays.get(link.to)]
  if (!to || to === from || to.level < (from?.level ?? 0)) return []
  const behind = new Set([to])
  for (const { opens, level } of behind) {
    for (const next of opens.map((id) => displays.get(id))) {
      if (next && next.level > level) behind.add(next)
    }
  }
  return [...behind]
}

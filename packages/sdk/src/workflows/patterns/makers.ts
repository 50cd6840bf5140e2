import { nameKey } from '../../domain/names.ts'
import type { DisplayRecord } from '../../domain/records/display.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import type { DisplayPatternRecord, PresetPatternRecord } from '../../domain/records/patterns.ts'
import type { PresetRecord } from '../../domain/records/preset.ts'
import { displayFor } from '../../domain/templates/each.ts'
import type { PatternTexts } from '../../domain/templates/each-texts.ts'
import { fillPlaceholders } from '../../domain/templates/placeholders.ts'
import { splitVariableName } from '../../domain/variable.ts'
import { variablesOfDisplay } from '../../elements/bindings.ts'
import { aboutPatterns } from '../../sentences/catalogues/patterns.ts'
import type { Sentence } from '../../sentences/keys.ts'
import { namesText } from '../changes/groups/wording.ts'
import type { Drafting } from './drafting.ts'
import type { InstancePlace } from './places.ts'

/** A display or a preset. */
export type InstanceRecord = DisplayRecord | PresetRecord

/** Makes the instances of one pattern. */
export interface Maker {
  texts: PatternTexts
  /** Whether a change of devices may alter an instance whose placeholders are as they were. */
  readsChangedDevice(place: InstancePlace): boolean
  make(place: InstancePlace, id: number): Promise<InstanceRecord>
  /**
   * The instance as a rename leaves it, if that was of a variable of its device alone, which the
   * pattern cannot follow. `rippled` is the stored one after the draft's ripples.
   */
  renamedApart(
    place: InstancePlace,
    forms: Record<'stored' | 'rippled' | 'made', InstanceRecord>,
  ): Promise<InstanceRecord | undefined>
  warnings(name: string): Sentence[]
}

const boundBy = (record: InstanceRecord): string[] =>
  'elements' in record ? variablesOfDisplay(record.elements).map(nameKey) : []

export function displayMaker(pattern: DisplayPatternRecord): Maker {
  return {
    texts: pattern,
    readsChangedDevice: () => false,
    make: async ({ device }, id) => ({ id, ...displayFor(pattern, device) }),
    async renamedApart(_place, { stored, rippled, made }) {
      if (rippled === stored) return undefined
      const was = boundBy(stored)
      return sameJson(was, boundBy(made)) && !sameJson(was, boundBy(rippled)) ? rippled : undefined
    },
    warnings: () => [],
  }
}

/** The Codes of devices' trends by the keys of their names, reading each device once. */
export function trendCodes(draft: Drafting): (module: string) => Promise<Map<string, number>> {
  const known = new Map<string, Map<string, number>>()
  return async (module) => {
    let codes = known.get(nameKey(module))
    if (!codes) {
      const device = await draft.find('device', module)
      if (device) draft.learnTrends(device)
      codes = new Map()
      // One that is switched off keeps its place, as it does in any preset.
      for (const { name, codes: own } of device?.variables ?? []) {
        if (own?.trend) codes.set(nameKey(name), own.trend)
      }
      known.set(nameKey(module), codes)
    }
    return codes
  }
}

export function presetMaker(
  draft: Drafting,
  pattern: PresetPatternRecord,
  codesOf: ReturnType<typeof trendCodes>,
): Maker {
  const { devices } = draft.instances
  const changed = new Set(
    [...devices.changed].flatMap(([id, now]) =>
      [now, devices.former(id)].flatMap((one) => (one ? nameKey(one.shortname) : [])),
    ),
  )
  const former = draft.original.presetPattern.find(({ id }) => id === pattern.id)
  const lacking = new Map<string, string[]>()
  const variableOf = (trend: string, { device }: InstancePlace) =>
    splitVariableName(fillPlaceholders(trend, device))

  return {
    texts: pattern,
    readsChangedDevice: (place) =>
      pattern.trends.some((trend) => changed.has(nameKey(variableOf(trend, place).module))),
    async make(place, id) {
      const trends = new Set<number>()
      for (const trend of pattern.trends) {
        const { module, name } = variableOf(trend, place)
        const code = (await codesOf(module)).get(nameKey(name))
        if (code) trends.add(code)
        else if (!place.holder || !former?.trends.includes(trend)) {
          if (!lacking.has(trend)) lacking.set(trend, [])
          lacking.get(trend)?.push(place.device.shortname)
        }
      }
      return { id, name: place.name, trends: [...trends] }
    },
    async renamedApart({ device }, { stored, made }) {
      if (!('trends' in stored && 'trends' in made)) return undefined
      if (!sameJson(former?.trends, pattern.trends)) return undefined
      const own = new Set((await codesOf(device.shortname)).values())
      const losesOne = stored.trends.some((code) => own.has(code) && !made.trends.includes(code))
      return losesOne ? stored : undefined
    },
    warnings: (name) =>
      [...lacking].map(([variable, names]) =>
        aboutPatterns.notTrend({ name, variable, names: namesText(names) }),
      ),
  }
}

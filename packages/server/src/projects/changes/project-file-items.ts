import {
  type Draft,
  extraConfById,
  extraConfByName,
  joinList,
  nameKey,
  type PresetRecord,
  type ProjectFile,
  splitVariableName,
} from '@velin/sdk'
import { findAccount } from '../../accounts/accounts.ts'
import type { SystemDatabase } from '../../platform/storage/system-schema.ts'
import { hashOf, keyMaker } from './baseline.ts'
import type { FolderItem } from './three-way.ts'

type Listed<Key extends 'presets' | 'smsSets' | 'members'> = NonNullable<ProjectFile[Key]>

/** The hash of what `project.json` says about each of its things. */
export const projectFileHashes = {
  project: ({ name, location, description }: ProjectFile) =>
    hashOf(JSON.stringify([name, location, description])),
  preset: ({ name, trends }: Listed<'presets'>[number]) => hashOf(JSON.stringify([name, trends])),
  smsSet: ({ phoneNumbers, active }: Listed<'smsSets'>[number]) =>
    hashOf(JSON.stringify([phoneNumbers, active])),
  member: ({ level, extraConf }: Listed<'members'>[number]) =>
    hashOf(JSON.stringify([level, extraConf])),
}

export function projectItem(file: ProjectFile): FolderItem<'project'> {
  const { name, location, description } = file
  return {
    kind: 'project',
    key: '',
    name,
    hash: projectFileHashes.project(file),
    build: async (stored) =>
      stored && {
        ...stored,
        name,
        location: location ?? stored.location,
        description: description ?? stored.description,
      },
  }
}

export function smsSetItems(draft: Draft, sets: Listed<'smsSets'>): FolderItem<'smsSet'>[] {
  const keyOf = keyMaker()
  // Among sets with the same numbers the active one comes first, as it does among the stored ones.
  const activeFirst = sets.toSorted((a, b) => Number(b.active ?? 0) - Number(a.active ?? 0))
  return activeFirst.map((set) => ({
    kind: 'smsSet',
    key: keyOf(joinList(set.phoneNumbers)),
    name: joinList(set.phoneNumbers),
    hash: projectFileHashes.smsSet(set),
    build: async (stored) => ({
      id: stored?.id ?? (await draft.store.newId('smsSet')),
      phoneNumbers: set.phoneNumbers,
      active: set.active ?? stored?.active ?? false,
    }),
  }))
}

/** Finds the Codes of active trends, reading each device once. */
function trendFinder(draft: Draft): (fullName: string) => Promise<number | undefined> {
  const devices = new Map<string, Map<string, number | undefined>>()
  return async (fullName) => {
    const { module, name } = splitVariableName(fullName)
    if (!devices.has(nameKey(module))) {
      const device = await draft.find('device', module)
      const trends = device?.variables.filter(({ trend }) => trend) ?? []
      if (device) draft.learnTrends(device)
      devices.set(
        nameKey(module),
        new Map(trends.map((one) => [nameKey(one.name), one.codes?.trend])),
      )
    }
    return devices.get(nameKey(module))?.get(nameKey(name))
  }
}

export function presetItems(draft: Draft, presets: Listed<'presets'>): FolderItem<'preset'>[] {
  const codeOf = trendFinder(draft)

  /** A folder lists only active trends. Those that are switched off stay in the preset. */
  async function trendsOf(
    preset: string,
    names: string[],
    stored?: PresetRecord,
  ): Promise<number[]> {
    const storedTrends = stored?.trends ?? []
    const dormant = new Map<number, string>()
    for (const code of storedTrends) {
      const name = draft.names.trends.get(code) ?? ''
      if ((await codeOf(name)) !== code) dormant.set(code, nameKey(name))
    }
    const listed = new Set<number>()
    for (const name of names) {
      const code = await codeOf(name)
      if (code !== undefined) listed.add(code)
      else if (![...dormant.values()].includes(nameKey(name))) {
        draft.notes.warnings.push(`The preset "${preset}" cannot hold ${name}: it is not a trend.`)
      }
    }
    const wasActive = storedTrends.filter((code) => !dormant.has(code))
    return wasActive.join() === [...listed].join() ? storedTrends : [...listed, ...dormant.keys()]
  }

  return presets.map((preset) => ({
    kind: 'preset',
    key: nameKey(preset.name),
    name: preset.name,
    hash: projectFileHashes.preset(preset),
    build: async (stored) => ({
      id: stored?.id ?? (await draft.store.newId('preset')),
      name: preset.name,
      trends: preset.trends
        ? await trendsOf(preset.name, preset.trends, stored)
        : (stored?.trends ?? []),
    }),
  }))
}

/** `displays` has the names that the folder knows the displays by. */
export function memberItems(
  draft: Draft,
  members: Listed<'members'>,
  { system, displays }: { system: SystemDatabase; displays: Map<number, string> },
): FolderItem<'member'>[] {
  const keyOf = keyMaker()
  return members.map((member) => {
    const { username, role, level, extraConf } = member
    return {
      kind: 'member',
      key: keyOf(username, role),
      name: username,
      hash: projectFileHashes.member(member),
      async build(stored) {
        const known = stored ?? (await findAccount(system, role, username))
        if (!known) {
          draft.notes.warnings.push(
            `The ${role} "${username}" has no account here, and is skipped.`,
          )
          return undefined
        }
        const typed = stored?.extraConf ?? ''
        const isAsTyped = extraConf === undefined || extraConf === extraConfByName(typed, displays)
        return {
          id: known.id,
          role,
          username: known.username,
          level: level ?? stored?.level ?? 0,
          extraConf: isAsTyped ? typed : extraConfById(extraConf, displays),
        }
      },
    }
  })
}

import { nameKey } from '@velin/sdk'
import {
  followsPattern,
  insteadOfById,
  type ListedPreset,
  type ListReading,
  listingOf,
  presetPatternSources,
  presetPlaces,
} from '@velin/sdk/internal'
import { storedPlaces } from '../patterns/read.ts'
import { byKey, hashOfValues } from './baseline.ts'
import type { FolderReading, FolderWriting } from './files/own-files.ts'
import { BesidePatterns, mergePatterns } from './patterns.ts'

const listing = listingOf('preset')

function hashOfItem(item: ListedPreset): string {
  const { forEach, except } = item
  return hashOfValues([...listing.identify(item).values, ...(forEach ? [forEach, except] : [])])
}

/** The presets of `project.json`: the patterns, and then all that they do not make. */
export async function writePresets({ project, names, remember }: FolderWriting): Promise<object[]> {
  const items: object[] = []
  for (const [key, head] of byKey('presetPattern', await project.list('presetPattern'))) {
    const { forEach, name, except, trends } = head
    const item = { name, forEach, ...(except.length > 0 && { except }), trends }
    remember('presetPattern', key, head, hashOfItem(item))
    items.push(item)
  }
  const places = insteadOfById(await storedPlaces(project, 'preset'))
  for (const [key, head] of byKey('preset', await project.list('preset'))) {
    if (followsPattern(head)) continue
    const item = { name: head.name, insteadOf: places.get(head.id), ...listing.write(head, names) }
    remember('preset', key, head, hashOfItem(item))
    items.push(item)
  }
  return items
}

/** Applies the presets that `project.json` lists. */
export async function readPresets(
  folder: FolderReading,
  presets: ListedPreset[],
  reading: ListReading,
): Promise<void> {
  const { draft, job, mainFile: file } = folder
  const { limits } = job.services.settings
  const patterns = presetPatternSources(draft, { file, presets }, limits)
  const given = patterns.map(({ source, item }) => ({ source, hash: hashOfItem(item) }))
  await mergePatterns(folder, 'presetPattern', given)

  const ordinary = presets.filter(({ forEach }) => forEach === undefined)
  const beside = new BesidePatterns(
    folder,
    'preset',
    presetPlaces(draft, { file, presets }, limits),
  )
  beside.expect(ordinary.map(({ name }) => name))
  for (const item of ordinary) {
    await beside.merge({
      kind: 'preset',
      key: nameKey(item.name),
      name: item.name,
      hash: hashOfItem(item),
      build: (stored) => listing.read(item, stored, reading),
    })
  }
  await beside.finish()
}

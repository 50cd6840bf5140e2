import { type Limits, type NamedFile, nameKey } from '@velin/sdk'
import { type DeviceRecord, Draft, declareFileRenames, renamesBetween } from '@velin/sdk/internal'
import type { ProjectChange } from '../change.ts'
import { recordSourceOf, recordStoreOf } from '../changes/project-store.ts'

/**
 * Saves a device that the specification's call has given new files, which comes with no plan. If
 * those rename a variable, what names it follows all the same.
 */
export async function saveNewFiles(
  change: ProjectChange,
  { before, after }: Record<'before' | 'after', DeviceRecord>,
  { files, limits }: { files: NamedFile[]; limits: Limits },
): Promise<void> {
  const mayRename = renamesBetween([...before.variables, ...before.vanished], after.variables)
  if (mayRename.length === 0) return void (await change.save('device', after))
  const source = recordSourceOf(change, async () => false)
  const draft = await Draft.open(recordStoreOf(change, source, {}))
  await declareFileRenames(draft, { devices: files, limits })
  await draft.put({ kind: 'device', before, after })
  draft.deviceFiles.set(nameKey(before.shortname), files)
  await draft.finish()
  // The draft has judged them.
  change.expressions.clear()
}

import { nameKey, parseSelector, selects } from '@velin/sdk'
import type { Project } from '../project.ts'
import { parseRecord } from '../record-rows.ts'
import { versionsOf } from './versions.ts'

/**
 * The revision after which no device had a label, given as `KEY=VALUE` or `KEY`. It is `present`
 * while one has it, and undefined if none ever did.
 */
export async function endOfLabel(
  project: Project,
  label: string,
  deviceIds: Iterable<number>,
  signal?: AbortSignal,
): Promise<number | 'present' | undefined> {
  const selector = parseSelector(label)
  if ((await project.list('device')).some(({ labels }) => selects(selector, labels)))
    return 'present'
  const quoted = JSON.stringify(nameKey(label.slice(label.indexOf('=') + 1)))
  let end: number | undefined
  for (const id of deviceIds) {
    signal?.throwIfAborted()
    let hadIt = false
    for await (const { revision, json } of versionsOf(project, 'device', id)) {
      // Few versions hold the word at all, and only those are parsed.
      const outline = json?.slice(0, json.indexOf('"variables":[')) ?? ''
      const hasIt =
        !!json &&
        nameKey(outline).includes(quoted) &&
        selects(selector, parseRecord('device', json).labels)
      if (hadIt && !hasIt) end = Math.max(end ?? 0, revision)
      hadIt = hasIt
    }
  }
  return end
}

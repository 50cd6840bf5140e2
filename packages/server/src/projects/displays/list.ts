import { type DisplaySummary, nameKey } from '@velin/sdk'
import { compareDisplays } from '@velin/sdk/internal'
import { append } from '../../platform/group.ts'
import type { Project } from '../project.ts'
import type { Head } from '../record-rows.ts'

/** The heads of a project's displays, in their order. */
export async function listDisplays(project: Project): Promise<Head<'display'>[]> {
  return (await project.list('display')).sort(compareDisplays)
}

/** The same, each with its links that lead nowhere and the displays that lead to it. */
export async function listWithLinks(project: Project): Promise<DisplaySummary[]> {
  const heads = await listDisplays(project)
  const keys = new Set(heads.map(({ name }) => nameKey(name)))
  const sources = new Map<string, string[]>()
  for (const { name, links } of heads) {
    for (const key of links.map(nameKey)) if (key !== nameKey(name)) append(sources, key, name)
  }
  return heads.map((head) => {
    const broken = head.links.filter((link) => !keys.has(nameKey(link)))
    const linkedFrom = sources.get(nameKey(head.name))
    return {
      ...head,
      ...(broken.length > 0 && { brokenLinks: broken }),
      ...(linkedFrom && { linkedFrom }),
    }
  })
}

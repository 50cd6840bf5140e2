import { type ChecklistItem, nameKey } from '@velin/sdk'
import {
  aboutChecklist,
  linksOfDisplay,
  nameOf,
  presetsOfDisplay,
  unreadableExpressions,
} from '@velin/sdk/internal'
import { missingInputs } from '../../projects/computed/problems.ts'
import { missingVariables } from '../../projects/displays/missing-variables.ts'
import type { Project } from '../../projects/project.ts'
import { itemOf } from './item.ts'

type Broken = [displayId: number, names: string[]][]
type Mend = Required<ChecklistItem['mend']>

/** A fault that a pattern gives its instances is one fault, and is mended in the pattern. */
async function mendOfDisplay(project: Project, id: number): Promise<Mend> {
  const { name, instance } = await project.head('display', id)
  if (!instance || instance.own) return { place: 'display', id, name }
  const pattern = await project.get('displayPattern', instance.pattern)
  return { place: 'pattern', id: pattern.id, name: nameOf('displayPattern', pattern) }
}

function byMend(faults: [Mend, string[]][]): { mend: Mend; names: string[]; count: number }[] {
  const groups = new Map<string, { mend: Mend; names: Set<string> }>()
  for (const [mend, names] of faults) {
    const key = `${mend.place} ${mend.id}`
    const group = groups.get(key) ?? { mend, names: new Set() }
    for (const name of names) group.names.add(name)
    groups.set(key, group)
  }
  return [...groups.values()].map(({ mend, names }) => ({
    mend,
    names: [...names],
    count: names.size,
  }))
}

const sentences = {
  binding: { display: aboutChecklist.binding, pattern: aboutChecklist.patternBinding },
  link: { display: aboutChecklist.link, pattern: aboutChecklist.patternLink },
  inactiveLink: {
    display: aboutChecklist.inactiveLink,
    pattern: aboutChecklist.patternInactiveLink,
  },
  expression: { display: aboutChecklist.expression, pattern: aboutChecklist.patternExpression },
}

async function displayItems(
  project: Project,
  kind: keyof typeof sentences,
  broken: Broken,
): Promise<ChecklistItem[]> {
  const faults: [Mend, string[]][] = []
  for (const [id, names] of broken) {
    if (names.length > 0) faults.push([await mendOfDisplay(project, id), names])
  }
  return byMend(faults).map((group) => {
    const say = sentences[kind][group.mend.place === 'pattern' ? 'pattern' : 'display']
    const text = say({ name: group.mend.name, count: group.count })
    return itemOf({ kind, isFault: kind !== 'inactiveLink', text, ...group })
  })
}

async function inputItems(project: Project): Promise<ChecklistItem[]> {
  const faults: [Mend, string[]][] = []
  for (const { deviceId: id, input } of await missingInputs(project)) {
    const { shortname: name } = await project.head('device', id)
    faults.push([{ place: 'device', id, name }, [input]])
  }
  return byMend(faults).map((group) => {
    const text = aboutChecklist.input({ name: group.mend.name, count: group.count })
    return itemOf({ kind: 'input', text, ...group })
  })
}

/** What displays and expressions name, and the project lacks, and what cannot be read. */
export async function bindingItems(project: Project): Promise<ChecklistItem[]> {
  const keysOf = (heads: { name: string }[]) => new Set(heads.map(({ name }) => nameKey(name)))
  const [displays, presets] = [await project.list('display'), await project.list('preset')]
  const [displayKeys, presetKeys] = [keysOf(displays), keysOf(presets)]
  const backgroundKeys = keysOf(await project.list('background'))
  const presetIds = new Set(presets.map(({ id }) => id))
  const isLost = (preset: string | number): boolean =>
    typeof preset === 'number' ? !presetIds.has(preset) : !presetKeys.has(nameKey(preset))

  const missing = await missingVariables(project)
  const bindings: Broken = missing.map(({ id, variables }) => [id, variables])
  const inactiveKeys = keysOf(displays.filter(({ active }) => !active))
  const links: Broken = []
  const inactiveLinks: Broken = []
  const expressions: Broken = []
  for (const { id, background, active } of displays) {
    const { elements } = await project.get('display', id)
    bindings.push([id, presetsOfDisplay(elements).filter(isLost).map(String)])
    if (background && !backgroundKeys.has(nameKey(background))) bindings.push([id, [background]])
    const opened = linksOfDisplay(elements)
    links.push([id, opened.filter((name) => !displayKeys.has(nameKey(name)))])
    if (active) inactiveLinks.push([id, opened.filter((name) => inactiveKeys.has(nameKey(name)))])
    expressions.push([id, unreadableExpressions(elements)])
  }
  return [
    ...(await displayItems(project, 'binding', bindings)),
    ...(await displayItems(project, 'link', links)),
    ...(await displayItems(project, 'inactiveLink', inactiveLinks)),
    ...(await displayItems(project, 'expression', expressions)),
    ...(await inputItems(project)),
  ]
}

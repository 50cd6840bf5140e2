import { fullVariableName, type NameFinding, nameKey } from '@velin/sdk'
import { meantAmong, mostFormer, type NameKind, nameOf } from '@velin/sdk/internal'
import type { Project } from '../project.ts'
import { endOfLabel } from './past-labels.ts'
import { fitting, namesEver, type PastName, suggestible } from './past-names.ts'
import { nearestVariable, type PastVariable, variablesEver } from './past-variables.ts'
import { revisionOf } from './versions.ts'

type Fate = Pick<NameFinding['former'][number], 'name' | 'now' | 'revision'>

/** The records of a kind, under today's names and their earlier ones. */
class Roll {
  private constructor(
    private readonly project: Project,
    private readonly kind: 'device' | 'preset',
    readonly names: PastName[],
    readonly present: Map<number, string>,
  ) {}

  static async of(project: Project, kind: 'device' | 'preset'): Promise<Roll> {
    const heads = await project.list(kind)
    const present = new Map(heads.map((head) => [head.id, nameOf(kind, head)]))
    return new Roll(project, kind, await namesEver(project, kind), present)
  }

  isCurrent({ id, name }: Pick<PastName, 'id' | 'name'>): boolean {
    return this.present.has(id) && nameKey(this.present.get(id) ?? '') === nameKey(name)
  }

  /** The revision that removed a record, or else the one that took this name from it. */
  async endOf({ id, name }: Pick<PastName, 'id' | 'name'>): Promise<number> {
    const own = this.names.filter((one) => one.id === id)
    if (!this.present.has(id)) return own.at(-1)?.last ?? 0
    const last = own.findLast((one) => one.name === name)?.last ?? 0
    const next = await this.project.db
      .selectFrom('record_version')
      .select('revision')
      .where('kind', '=', this.kind)
      .where('id', '=', id)
      .where('revision', '>', last)
      .orderBy('revision')
      .limit(1)
      .executeTakeFirst()
    return next?.revision ?? last
  }
}

function presentName({ deviceId, lineage }: PastVariable, roll: Roll): string | null {
  const [shortname, last] = [roll.present.get(deviceId), lineage.steps.at(-1)]
  return shortname && last && !last.isGone ? fullVariableName(shortname, last.name) : null
}

async function fateOf(variable: PastVariable, roll: Roll): Promise<Fate> {
  const { deviceId: id, lineage, shortname, name } = variable
  const now = presentName(variable, roll)
  const end = lineage.steps.findLastIndex((step) => !step.isGone && (!now || step.name === name))
  const revision = lineage.steps[end + 1]?.revision ?? (await roll.endOf({ id, name: shortname }))
  return { name: fullVariableName(shortname, name), now, revision }
}

/** The latest of what a word once fitted. Undefined when it fits something today. */
async function fatesOf(
  project: Project,
  roll: Roll,
  { kind, word, signal }: { kind: NameKind; word: string; signal?: AbortSignal },
): Promise<Fate[] | undefined> {
  if (kind === 'label') {
    const end = await endOfLabel(project, word, new Set(roll.names.map(({ id }) => id)), signal)
    if (end === 'present') return undefined
    return end === undefined ? [] : [{ name: word, now: null, revision: end }]
  }
  const records = fitting(roll.names, word)
  if (records.some((one) => roll.isCurrent(one))) return undefined
  let fates: Fate[] = []
  for (const one of records.slice(-mostFormer)) {
    const now = roll.present.get(one.id) ?? null
    fates.push({ name: one.name, now, revision: await roll.endOf(one) })
  }
  const latest = (): Fate[] => fates.sort((a, b) => b.revision - a.revision).slice(0, mostFormer)
  if (kind !== 'variable' || fates.length > 0) return latest()
  for await (const found of variablesEver(project, roll.names, [word], signal)) {
    const isCurrent = (one: PastVariable): boolean =>
      nameKey(presentName(one, roll) ?? '') === nameKey(fullVariableName(one.shortname, one.name))
    if (found.some(isCurrent)) return undefined
    for (const one of found.slice(0, mostFormer)) fates.push(await fateOf(one, roll))
    fates = latest()
  }
  return fates
}

/** For each name or pattern, whether the project has it, what became of it, or what was meant. */
export async function lookUpNames(
  project: Project,
  { kind, names = [] }: { kind: NameKind; names?: string[] },
  signal?: AbortSignal,
): Promise<NameFinding[]> {
  const roll = await Roll.of(project, kind === 'preset' ? kind : 'device')
  const nearestTo = (word: string) =>
    kind === 'variable'
      ? nearestVariable(project, word)
      : meantAmong(word, suggestible(roll.names, [...roll.present.values()]))
  const findings: NameFinding[] = []
  for (const name of names) {
    const fates = await fatesOf(project, roll, { kind, word: name, signal })
    const former: NameFinding['former'] = []
    for (const fate of fates ?? []) {
      const { time, actor } = await revisionOf(project, fate.revision)
      former.push({ ...fate, time: new Date(time), author: actor })
    }
    const nearest = fates?.length === 0 && kind !== 'label' ? await nearestTo(name) : undefined
    findings.push({ name, isPresent: !fates, former, ...(nearest !== undefined && { nearest }) })
  }
  return findings
}

import { nameKey } from '../../domain/names.ts'
import type { RecordChange, Records } from '../../domain/records/records.ts'
import { definitionKinds, fullVariableName, type StoredVariable } from '../../domain/variable.ts'
import { aboutRenames } from '../../sentences/catalogues/renames.ts'
import type { Sentence } from '../../sentences/keys.ts'

const namesListed = 10

/** The first of some names, and how many there are if that is not all. */
export function fewNames(names: readonly string[]): string {
  const more = names.length > namesListed ? [`… (${names.length})`] : []
  return [...names.slice(0, namesListed), ...more].join(', ')
}

const isDefined = (variable: StoredVariable): boolean =>
  definitionKinds.some((kind) => variable[kind])

/** Finds what a change removes and adds, where a rename was probably meant. */
export class Lookalikes {
  readonly hints: Sentence[] = []
  /** The shortnames of removed devices, by identificator. They go before any is added. */
  private readonly removed = new Map<number, string>()
  /** What was said of a template is not said again of each instance. */
  private readonly told = new Set<string>()

  note({ kind, before, after }: RecordChange): void {
    if (kind === 'template' && before && after) this.compare(after.name, before, after, after.name)
    if (kind !== 'device') return
    if (before && after) this.compare(after.shortname, before, after, after.template)
    else if (before) this.removed.set(before.identificator, before.shortname)
    else if (after) {
      const from = this.removed.get(after.identificator)
      if (from)
        this.hints.push(aboutRenames.looksRenamed({ from, to: after.shortname, former: from }))
    }
  }

  /** A variable with a definition gives its place to a new one of its type. */
  private compare(
    owner: string,
    { variables: old }: Pick<Records['template'], 'variables'>,
    { variables: fresh }: Pick<Records['template'], 'variables'>,
    template: string | undefined,
  ): void {
    const suspects = fresh.flatMap((one, index) => {
      const former = old[index]
      const isAlike = former && former.name !== one.name && former.type === one.type
      return isAlike && isDefined(former) ? { former: former.name, name: one.name } : []
    })
    if (suspects.length === 0) return
    const [known, kept] = [old, fresh].map((list) => new Set(list.map(({ name }) => nameKey(name))))
    for (const { former, name } of suspects) {
      const key = `${template || owner} ${former} ${name}`
      if (known?.has(nameKey(name)) || kept?.has(nameKey(former)) || this.told.has(key)) continue
      this.told.add(key)
      const [from, to] = [fullVariableName(owner, former), fullVariableName(owner, name)]
      this.hints.push(aboutRenames.looksRenamed({ from, to, former }))
    }
  }
}

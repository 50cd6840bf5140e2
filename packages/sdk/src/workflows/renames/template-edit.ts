import { errorOf } from '../../domain/errors.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import type { Records } from '../../domain/records/records.ts'
import { dueInRows, saidRenames } from '../../domain/renames/rows.ts'
import type { Variable } from '../../domain/variable.ts'
import { aboutRenames } from '../../sentences/catalogues/renames.ts'
import type { Draft } from '../changes/draft.ts'
import { declareRenames, enterVariables, RenameSet } from './declare.ts'

/**
 * Declares what the edited variables of a template rename, and gives them with the names that they
 * are then sent as. Call it before anything is put.
 */
export async function declareTemplateRenames(
  draft: Draft,
  stored: Records['template'],
  edited: Variable[],
): Promise<Variable[]> {
  const names = byNameKey(edited, ({ name }) => name)
  const due = dueInRows(saidRenames(stored.variables, edited), stored.variables, edited)
  for (const { name: to, renamedFrom: from = to } of edited) {
    const namesake = names.get(nameKey(from))
    if (namesake && namesake.name !== to && !namesake.renamedFrom)
      throw errorOf('invalid', aboutRenames.bothNames({ from, to }))
  }
  if (due.length === 0) return edited
  const [set, old] = [new RenameSet(), new RenameSet()]
  set.templates.set(stored.id, due)
  old.templates.set(
    stored.id,
    due.filter(({ from }) => !names.has(nameKey(from))),
  )
  await declareRenames(draft, set)
  await enterVariables(draft, draft.renames.aliases, old, true)
  draft.renames.hasFiles = false
  const renamed = byNameKey(
    draft.renames.made.follow('template', stored).variables,
    (one) => one.name,
  )
  return edited.map((variable) =>
    variable.renamedFrom && !variable.sentAs
      ? { ...variable, sentAs: renamed.get(nameKey(variable.name))?.sentAs }
      : variable,
  )
}

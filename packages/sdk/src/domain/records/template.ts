import { deviceFileKind } from '../../files/file-set.ts'
import { checkTemplateVariables } from '../../rules/templates.ts'
import { aboutUndo } from '../../sentences/catalogues/undo.ts'
import { revertVariables } from '../templates/revert.ts'
import { definitionKinds, type Variable } from '../variable.ts'
import type { FiledEntry } from './entry.ts'
import { variableChanges } from './field-changes.ts'

/** The variables that alike devices share. They have no Codes, and their texts have placeholders. */
export interface TemplateRecord {
  id: number
  name: string
  variables: Variable[]
}

export const template: FiledEntry<TemplateRecord, Omit<TemplateRecord, 'variables'>> = {
  upgrades: [],
  name: ({ name }) => name,
  unique: { name: true, idOnServer: false },
  content: {
    split: ({ variables, ...outline }) => ({ outline, content: { variables } }),
    digest: () => null,
    isEditedApart: false,
    brokenLimit: ({ variables }, limits) =>
      variables.length > limits.variables ? 'variables' : undefined,
  },
  references: { refersTo: [] },
  difference: {
    fields: ({ name }) => ({ name }),
    nameField: 'name',
    usual: { alarms: 0, events: 0, trends: 0 },
    summary: ({ variables }) => countsOf(variables),
    parts: (before, after) => variableChanges(before.variables, after.variables),
  },
  undo: {
    grantsAccess: () => false,
    obstacle(_now, { name, variables }) {
      const [error] = checkTemplateVariables(name, variables).faults
      return error && aboutUndo.invalid({ name, error })
    },
    revert: { variables: revertVariables },
  },
  files: { top: 'templates', depth: 1, holds: (path) => Boolean(deviceFileKind(path)) },
}

/** How many variables there are, and how many of them are alarms, events and trends. */
export function countsOf(variables: readonly Variable[]): Record<string, number> {
  const defined = definitionKinds.map((kind) => [
    `${kind}s`,
    variables.filter((one) => one[kind]).length,
  ])
  return { variables: variables.length, ...Object.fromEntries(defined) }
}

export type { TemplateRecord } from '../domain/records/template.ts'
export { extractVariables } from '../domain/templates/extract.ts'
export { instanceFaults, templateVariableFaults } from '../domain/templates/faults.ts'
export { filledVariables } from '../domain/templates/filled.ts'
export {
  detached,
  instantiate,
  reinstance,
  strayOverrides,
  withEditedFields,
  withLastingAnchors,
} from '../domain/templates/instantiate.ts'
export {
  overrideLines,
  overridesWarning,
  withoutOverrides,
} from '../domain/templates/override-lines.ts'
export { fieldsOf, type Override, overridesOf, propertyOf } from '../domain/templates/overrides.ts'
export {
  fillPlaceholders,
  fillsAlike,
  type Naming,
  placeholderFaults,
} from '../domain/templates/placeholders.ts'
export { renamedOverrides, revertOverrides } from '../domain/templates/revert.ts'
export { baseNameRule, checkTemplateVariables } from '../rules/templates.ts'
export { refuseFaults } from '../workflows/templates/draft-templates.ts'

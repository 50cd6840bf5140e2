import { selectorRule } from '../domain/duty/selector.ts'
import { parseExtraConf } from '../domain/extra-conf.ts'
import { joinList } from '../domain/lists.ts'
import { maxRightsLevel, projectStatus } from '../domain/project.ts'
import { aboutRules } from '../sentences/catalogues/rules.ts'
import { specified } from '../sentences/catalogues/specified.ts'
import {
  descriptionRule,
  type FieldErrors,
  fieldErrors,
  isWholeNumber,
  nameRule,
  refusalOf,
  wordRule,
} from './field-errors.ts'

interface ProjectForm {
  name: string
  description?: string
}

/** Checks the form that edits a project. */
export function validateProject({ name, description }: ProjectForm): FieldErrors {
  return fieldErrors({
    name: nameRule(name, specified.nameRequired()),
    description: descriptionRule(description),
  })
}

/** Checks a project's database name, if one is given. */
export function validateDatabase({ database }: { database?: string }): FieldErrors {
  return fieldErrors({
    database:
      database !== undefined &&
      wordRule(database, specified.databaseRequired(), specified.databaseWhitespace()),
  })
}

/** Checks the form that adds a project. */
export function validateNewProject(form: ProjectForm & { database: string }): FieldErrors {
  return { ...validateProject(form), ...validateDatabase(form) }
}

/** Checks a change of status. New cannot be chosen, and neither can the `current` one. */
export function validateStatus(form: { status: number | null; current?: number }): FieldErrors {
  const { status, current } = form
  if (!status || status === current) return { status: specified.statusUnchanged() }
  const known = isWholeNumber(status, projectStatus.active, projectStatus.suspended)
  return fieldErrors({ status: !known && aboutRules.status() })
}

/** Checks a user's extraConf. */
export function validateExtraConf({ extraConf }: { extraConf?: string }): FieldErrors {
  return fieldErrors({ extraConf: refusalOf(() => parseExtraConf(extraConf ?? '')) })
}

interface Access {
  level?: number
  extraConf?: string
  selector?: string
}

/** Checks those parts of a user's access that are given. */
export function validateAccess({ level = 0, extraConf, selector = '' }: Access): FieldErrors {
  return {
    ...validateRightsLevel({ level }),
    ...validateExtraConf({ extraConf }),
    ...fieldErrors({ selector: selectorRule(selector) }),
  }
}

/** Checks the form that adds an admin or a user to a project. */
export function validateMember(form: {
  username: string
  extraConf?: string
  selector?: string
}): FieldErrors {
  return fieldErrors({
    username: wordRule(form.username, specified.usernameRequired(), specified.usernameWhitespace()),
    ...validateExtraConf(form),
    selector: selectorRule(form.selector ?? ''),
  })
}

/** Checks a user's rights level. */
export function validateRightsLevel({ level }: { level: number }): FieldErrors {
  const valid = isWholeNumber(level, 0, maxRightsLevel)
  return fieldErrors({ level: !valid && aboutRules.rightsLevel({ max: maxRightsLevel }) })
}

/** Checks a preset's name. */
export function validatePreset({ name }: { name: string }): FieldErrors {
  // The name travels as a path segment, where these two mean a folder.
  if (name === '.' || name === '..') return { name: aboutRules.presetName() }
  return fieldErrors({ name: nameRule(name, specified.presetNameRequired()) })
}

/** Checks an SMS set's numbers. */
export function validateSmsSet({ phoneNumbers }: { phoneNumbers: string[] }): FieldErrors {
  const filled = /[^.]/.test(joinList(phoneNumbers))
  return fieldErrors({ phoneNumbers: !filled && specified.phoneNumbersRequired() })
}

/** Reads an id in one of the console's routes. Null means the page does not exist. */
export function parseRouteId(text: string | undefined): number | null {
  return text !== undefined && /^\d{1,15}$/.test(text) ? Number(text) : null
}

import type { DisplayFields } from '../domain/display.ts'
import type { NamedFile } from '../domain/file.ts'
import { aboutDisplayRules } from '../sentences/catalogues/display-rules.ts'
import { specified } from '../sentences/catalogues/specified.ts'
import type { Sentence } from '../sentences/keys.ts'
import { type FieldErrors, fieldErrors, nameRule } from './field-errors.ts'

/** Checks those of a display's fields that are given. */
export function validateDisplay({
  name,
  width = 0,
  height = 0,
}: Partial<DisplayFields>): FieldErrors {
  return fieldErrors({
    name: name !== undefined && nameRule(name, specified.nameRequired()),
    width: width < 0 && aboutDisplayRules.negativeWidth(),
    height: height < 0 && aboutDisplayRules.negativeHeight(),
  })
}

const imageName = /^[^./\\\p{Cc}]{1,200}\.jpe?g$/iu
const folderName = /^[^./\\\p{Cc}]{1,50}$/u

/** Whether a background's name is a JPG or JPEG with one dot, in at most one plain subfolder. */
export function isBackgroundName(name: string): boolean {
  const slash = name.indexOf('/')
  if (slash < 0) return imageName.test(name)
  return folderName.test(name.slice(0, slash)) && imageName.test(name.slice(slash + 1))
}

function imageRule({ name, bytes }: NamedFile): Sentence | false {
  if (!imageName.test(name)) return aboutDisplayRules.imageName({ name })
  const isJpeg = bytes[0] === 0xff && bytes[1] === 0xd8 && bytes[2] === 0xff
  return !isJpeg && aboutDisplayRules.notJpeg({ name })
}

/** Checks background images by their names and contents. */
export function validateBackgrounds(form: { files: NamedFile[]; subfolder?: string }): FieldErrors {
  const { files, subfolder } = form
  return fieldErrors({
    files: files.length === 0 ? aboutDisplayRules.noImages() : files.map(imageRule).find(Boolean),
    subfolder: !!subfolder && !folderName.test(subfolder) && aboutDisplayRules.subfolder(),
  })
}

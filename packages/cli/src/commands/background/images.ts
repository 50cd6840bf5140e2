import { type Background, nameKey } from '@velin/sdk'
import { CommandError } from '../../framework/exit.ts'
import { perhapsOneOf } from '../../framework/unknown-name.ts'

/** The stored spelling of an image's name. */
export function imageNamed(images: Background[], name: string): string {
  const found =
    images.find((image) => image.name === name) ??
    images.find((image) => nameKey(image.name) === nameKey(name))
  if (found) return found.name
  const known = images.map((image) => image.name)
  throw new CommandError(perhapsOneOf(`There is no background "${name}".`, name, known), {
    hint: 'velin background list',
  })
}

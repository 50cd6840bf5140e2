import { type Dirent, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Limits, NamedFile, NearbyImage } from '@velin/sdk'
import { readFiles } from '@velin/sdk/internal/node'

/** A folder that is not there, or not ours to read, has no images. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}

function imagesIn(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return depth > 0 ? imagesIn(path, depth - 1) : []
    return /\.jpe?g$/i.test(entry.name) ? [path] : []
  })
}

/** The images beside some displays, and in a `backgrounds` folder beside them or their folder. */
export function nearbyImages(displays: NamedFile[], limits?: Limits): NearbyImage[] {
  const folders = [...new Set(displays.map(({ name }) => dirname(name)))]
  const places = folders.flatMap((one) => [
    one,
    join(one, 'backgrounds'),
    join(one, '../backgrounds'),
  ])
  return places
    .flatMap((place) => imagesIn(place, 1))
    .map((name) => ({ name, read: () => readFiles([name], limits)[0]?.bytes ?? new Uint8Array() }))
}

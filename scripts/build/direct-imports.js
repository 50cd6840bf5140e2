import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** @typedef {Map<string, { name: string, file: string }>} Origins */

/**
 * The values in a list such as `a, b as c, type D`, each with the name that it goes by.
 * @param {string} list
 */
function valuesIn(list) {
  const items = list.split(',').map((item) => item.trim())
  return items
    .filter((item) => item && !item.startsWith('type '))
    .map((item) => {
      const [name = '', alias = name] = item.split(/\s+as\s+/)
      return { name, alias }
    })
}

/**
 * Where each value that a list of exports names comes from.
 * @param {string} index
 * @returns {Origins}
 */
function originsOf(index) {
  /** @type {Origins} */
  const origins = new Map()
  const exported = /^export (?:\{([^}]*)\}|\*) from '(.+)'/gm
  for (const [, list, path = ''] of readFileSync(index, 'utf8').matchAll(exported)) {
    const file = join(dirname(index), path)
    if (list === undefined)
      for (const [alias, origin] of originsOf(file)) origins.set(alias, origin)
    for (const { name, alias } of valuesIn(list ?? '')) origins.set(alias, { name, file })
  }
  return origins
}

/**
 * Imports each of the SDK's values from its own file. esbuild splits code by the files that an entry
 * can reach, so through the lists of exports every command would load the whole SDK.
 * @param {string} root
 * @returns {import('esbuild').Plugin}
 */
export function directImports(root) {
  const { exports } = JSON.parse(readFileSync(join(root, 'packages/sdk/package.json'), 'utf8'))
  const entries = new Map(
    Object.entries(exports).map(([path, files]) => [
      `@velin/sdk${path.slice(1)}`,
      originsOf(join(root, 'packages/sdk', files['velin-source'])),
    ]),
  )
  const imported = /^import \{([^}]*)\} from '(@velin\/sdk[/\w]*)'/gm

  /** @type {(statement: string, list: string, from: string) => string} */
  const direct = (_, list, from) =>
    valuesIn(list)
      .map(({ name, alias }) => {
        const origin = entries.get(from)?.get(name) ?? { name, file: from }
        return `import { ${origin.name} as ${alias} } from ${JSON.stringify(origin.file)}`
      })
      .join('\n')

  // Every command runs with its context loaded. Saying so keeps all that the context imports in a few
  // chunks, which would otherwise be cut up by the commands that use each of its files.
  const context = `\nimport ${JSON.stringify(join(root, 'packages/cli/src/framework/context.ts'))}`
  /** @type {(path: string) => string} */
  const sharedBy = (path) => (/src[\\/](commands|tui)[\\/]/.test(path) ? context : '')

  return {
    name: 'direct-imports',
    setup(build) {
      build.onLoad({ filter: /packages[\\/]cli[\\/]src[\\/].*\.tsx?$/ }, ({ path }) => ({
        contents: readFileSync(path, 'utf8').replace(imported, direct) + sharedBy(path),
        loader: path.endsWith('x') ? 'tsx' : 'ts',
      }))
    },
  }
}

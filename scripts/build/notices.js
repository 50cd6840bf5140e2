import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'

/** @typedef {{ name: string, version: string, licence: string, text: string }} Notice */

const heading = `Velin's command, server and web pages have the packages below bundled into them.
Each is under its own licence.`

const rule = '='.repeat(80)
const licenceFile = /^(licen[cs]e|copying)\b/i
const mitStart = 'Permission is hereby granted'

/** @param {string} path */
const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n').trim()

/**
 * The files of which something is in esbuild's output.
 * @param {import('esbuild').BuildResult[]} results Built with `metafile`.
 */
export function bundledByEsbuild(results) {
  return results
    .flatMap(({ metafile }) => Object.values(metafile?.outputs ?? {}))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => path)
}

/**
 * The modules, style sheets and fonts in Vite's output.
 * @param {Awaited<ReturnType<typeof import('vite').build>>} result
 * @param {string} viteRoot
 */
export function bundledByVite(result, viteRoot) {
  return [result]
    .flat()
    .flatMap((one) => ('output' in one ? one.output : []))
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .filter((id) => !id.startsWith('\0'))
    .map((id) => resolve(viteRoot, id))
}

/**
 * Some packages only name the MIT licence. Its terms are the same for all, so Velin's own serve.
 * @param {string} root
 * @param {string | { name?: string } | undefined} author
 */
function mitTerms(root, author) {
  const holder = (typeof author === 'string' ? author : author?.name) ?? 'its authors'
  const own = read(join(root, 'LICENSE'))
  const note = `This package, by ${holder}, names the MIT licence without its text, which is:`
  return `${note}\n\n${own.slice(own.indexOf(mitStart))}`
}

/**
 * A package's licence files with any NOTICE, or else the MIT licence as its README has it.
 * @param {string} folder
 */
function shippedText(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile())
  /** @param {RegExp} pattern */
  const textsOf = (pattern) =>
    files.filter(({ name }) => pattern.test(name)).map(({ name }) => read(join(folder, name)))
  const licences = textsOf(licenceFile).filter(Boolean)
  if (licences.length > 0) return [...licences, ...textsOf(/^notice\b/i)].join('\n\n')
  return textsOf(/^readme\b/i)
    .flatMap((readme) => readme.split(/^#+ .*$/m))
    .find((section) => section.includes(mitStart))
    ?.trim()
}

/**
 * @param {string} root
 * @param {string} folder
 * @returns {Notice}
 */
function noticeOf(root, folder) {
  const { name, version, license, author } = JSON.parse(read(join(root, folder, 'package.json')))
  const text = shippedText(join(root, folder)) ?? (license === 'MIT' && mitTerms(root, author))
  if (typeof license !== 'string' || !text) {
    throw new Error(`${name} ${version} is bundled, but its licence cannot be found in ${folder}.`)
  }
  return { name, version, licence: license, text }
}

/**
 * Writes `dist/THIRD-PARTY-NOTICES.txt`, given the files that one target has bundled. Targets are
 * built apart, so each leaves its notices in `.cache` for the other's builds.
 * @param {string} root
 * @param {string} target
 * @param {string[]} files Absolute, or from the root.
 */
export function writeNotices(root, target, files) {
  const folders = files
    .map((file) => relative(root, resolve(root, file)).replaceAll('\\', '/'))
    .flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [])
  const notices = [...new Set(folders)].map((folder) => noticeOf(root, folder))
  const cache = join(root, '.cache/notices')
  mkdirSync(cache, { recursive: true })
  writeFileSync(join(cache, `${target}.json`), JSON.stringify(notices))

  /** @type {Notice[]} */
  const all = readdirSync(cache).flatMap((name) => JSON.parse(read(join(cache, name))))
  const sections = all.map(
    ({ name, version, licence, text }) =>
      `${rule}\n${name} ${version} (${licence})\n${rule}\n\n${text}`,
  )
  const content = [heading, ...new Set(sections.sort())].join('\n\n')
  writeFileSync(join(root, 'dist/THIRD-PARTY-NOTICES.txt'), `${content}\n`)
}

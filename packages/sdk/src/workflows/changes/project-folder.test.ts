import fc from 'fast-check'
import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { formatProblem } from '../../domain/file.ts'
import { defaultLimits } from '../../domain/limits.ts'
import { extraConfById, extraConfByName } from '../../domain/records/references.ts'
import { escapeFileName, unescapeFileName } from './file-names.ts'
import { packParcels, unpackParcels } from './parcels.ts'
import { readProjectFile } from './project-file.ts'
import { unpackFolder } from './project-folder.ts'

const bytesOf = (text: string) => new TextEncoder().encode(text)
const seeded = { seed: 7, numRuns: 500 }
const awkward = fc
  .array(fc.constantFrom('a', 'CON', 'lpt1', '%2F', 'ž', '12', ...'%/\\.:~ #;|\u0001\u0085'), {
    minLength: 1,
    maxLength: 5,
  })
  .map((parts) => parts.join(''))

describe('names in a project folder', () => {
  it('escapes any name to one that Windows takes, and back', () => {
    const property = fc.property(awkward, (name) => {
      const escaped = escapeFileName(name)
      expect(escaped).not.toMatch(/[<>:"/\\|?*\p{Cc}]|^\.|[. ]$|^(con|lpt1)(\.|$)/iu)
      expect(unescapeFileName(escaped)).toBe(name)
    })
    fc.assert(property, seeded)
  })

  it("carries an extraConf's display to another id, and a dangling one nowhere", () => {
    const name = awkward.map((text) => text.trim()).filter(Boolean)
    const property = fc.property(name, (display) => {
      const portable = extraConfByName('A=b||1;12', new Map([[1, display]]))
      expect(extraConfById(portable, new Map([[12, display]]))).toBe('A=b||12;#12')
    })
    fc.assert(property, seeded)
  })
})

describe('zips', () => {
  const zipOf = (files: Record<string, Uint8Array>) => ({ name: 'p.zip', bytes: zipSync(files) })

  it('finds the folder inside, and takes no path that leads out of it', () => {
    const paths = [
      'p/project.json',
      'p\\devices\\A.COM',
      'p/devices/../../B.COM',
      'p/backgrounds/../x.jpg',
      'q.json',
    ]
    const zip = zipOf(Object.fromEntries(paths.map((path) => [path, bytesOf('x')])))
    expect(unpackFolder(zip).map(({ name }) => name)).toEqual(['project.json', 'devices/A.COM'])
  })

  it('refuses what is over a limit once unpacked, or cut short', () => {
    const zip = zipOf({
      'project.json': new Uint8Array(5000),
      'displays/a.json': new Uint8Array(5000),
    })
    expect(() => unpackFolder(zip, { ...defaultLimits, fileBytes: 4000 })).toThrow(
      /project.json: .*limit/,
    )
    expect(() => unpackFolder(zip, { ...defaultLimits, uploadBytes: 8000 })).toThrow(
      /limit .* a request/,
    )
    expect(() => unpackFolder({ ...zip, bytes: zip.bytes.slice(0, -30) })).toThrow(
      /not a whole zip/,
    )
  })

  it('packs files into parcels that are each within the limit on a file', () => {
    const limits = { ...defaultLimits, fileBytes: 1000 }
    const property = fc.property(fc.array(fc.nat(1000), { maxLength: 12 }), (sizes) => {
      const files = sizes.map((size, at) => ({
        name: `ž/${at % 5}.COM`,
        bytes: new Uint8Array(size).fill(at),
      }))
      const parcels = packParcels(files, limits)
      expect(parcels.filter(({ bytes }) => bytes.length > limits.fileBytes)).toEqual([])
      expect(unpackParcels(parcels, limits)).toEqual(files)
    })
    fc.assert(property, { ...seeded, numRuns: 50 })
  })
})

describe('project.json', () => {
  function problemsIn(json: object): string[] {
    const text = JSON.stringify({ formatVersion: 1, name: 'P', ...json }, null, 1)
    const reading = readProjectFile({ name: 'project.json', bytes: bytesOf(text) })
    return reading.ok ? [] : reading.problems.map(formatProblem)
  }

  it.each([
    [{ formatVersion: 2 }, /:2:\d+: formatVersion is 2, and this version of Velin reads 1/],
    [{ preset: [] }, /:4:\d+: There is no field "preset"/],
    [{ presets: [null] }, /:5:\d+: presets\[0\] has to be an object/],
    [{ presets: [{ name: 'Č' }, { name: 'č' }] }, /"č" is listed twice/],
    [{ smsSets: [1, 2].map((n) => ({ phoneNumbers: `+${n}`, active: 1 })) }, /Only one SMS set/],
    [{ members: [{ username: 'a', extraConf: '|||' }] }, /unexpected "\|" at position 3/],
    [{ name: '' }, /Name is required/],
  ])('names the place and the cause for %j', (json, message) => {
    expect(problemsIn(json)).toEqual([expect.stringMatching(message)])
  })

  it('never throws, whatever JSON its fields hold', () => {
    const value = fc.jsonValue({ maxDepth: 2 })
    const item = fc.dictionary(
      fc.constantFrom('name', 'trends', 'phoneNumbers', 'username', 'level'),
      value,
    )
    const file = fc.dictionary(
      fc.constantFrom('name', 'presets', 'smsSets', 'members'),
      fc.oneof(value, fc.array(item)),
    )
    fc.assert(
      fc.property(file, (json) => problemsIn(json).every((line) => /^project.json:\d+/.test(line))),
      seeded,
    )
  })
})

import {
  type Contract,
  type DisplayFile,
  defaultDisplayFields,
  InvalidFilesError,
  type Limits,
  type NamedFile,
  nameKey,
  type Problem,
  readDisplayFile,
} from '@velin/sdk'
import {
  aboutDisplays,
  boundWarnings,
  byNameKey,
  type DisplayRecord,
  errorOf,
  putDisplayFiles,
} from '@velin/sdk/internal'
import { loggedAbout } from '../../projects/change-log.ts'
import { listDisplays, listWithLinks } from '../../projects/displays/list.ts'
import { displayMap } from '../../projects/displays/map.ts'
import { missingVariables } from '../../projects/displays/missing-variables.ts'
import { draftWithin } from '../../projects/patterns/door.ts'
import type { Head } from '../../projects/record-rows.ts'
import type { Handlers } from '../calls/handler.ts'

const lastOrder = (displays: Head<'display'>[]): number => displays.at(-1)?.order ?? 0

function blankDisplay(id: number, order: number): Omit<DisplayRecord, 'name'> {
  return { ...defaultDisplayFields, id, order, elements: {} }
}

function readAll(files: NamedFile[], limits: Limits): DisplayFile[] {
  if (files.length === 0) throw errorOf('invalid', aboutDisplays.noFiles())
  const displays = new Map<string, DisplayFile>()
  const problems: Problem[] = []
  for (const file of files) {
    const reading = readDisplayFile(file, limits)
    const key = reading.ok ? nameKey(`${reading.value.forEach}/${reading.value.name}`) : ''
    if (!reading.ok) problems.push(...reading.problems)
    else if (displays.has(key)) {
      problems.push({ file: file.name, message: aboutDisplays.sameName(reading.value) })
    } else displays.set(key, reading.value)
  }
  if (problems.length > 0) throw new InvalidFilesError(problems)
  return [...displays.values()]
}

export const displayHandlers: Handlers<Pick<Contract, 'displays'>> = {
  displays: {
    list: ({ project }) => listWithLinks(project),
    get: ({ project, input }) => project.versioned('display', input.id),
    show: ({ project, input }) => project.versioned('display', input.id),
    remove: ({ change, input }) => change.remove('display', input.id),

    async add({ change, input }) {
      const order = lastOrder(await listDisplays(change)) + 1
      const blank = blankDisplay(await change.newId('display'), order)
      return change.save('display', { ...blank, ...input })
    },

    async addFiles({ change, settings, log, input }) {
      const displays = readAll(input.files, settings.limits)
      if (displays.some(({ forEach, insteadOf }) => forEach ?? insteadOf)) {
        const draft = await draftWithin(change)
        change.isDrafted = true
        await putDisplayFiles(draft, input.files, { limits: settings.limits })
        await draft.finish()
        return displays.map(({ name }) => name)
      }
      const heads = await listDisplays(change)
      const stored = byNameKey(heads, ({ name }) => name)
      const fresh = displays.filter(({ name }) => !stored.has(nameKey(name)))
      // Taking ids is a write to the database that every project shares, so it is done once.
      const ids = (await change.newIds('display', fresh.length)).reverse()
      let order = lastOrder(heads)
      for (const display of displays) {
        const head = stored.get(nameKey(display.name))
        const before = head
          ? await change.get('display', head.id)
          : blankDisplay(ids.pop() ?? 0, ++order)
        await change.save('display', { ...before, ...display })
      }
      // The specified answer is a bare list, which has no place for warnings.
      const warnings = displays.flatMap((display) => boundWarnings(display, display.name))
      if (warnings[0])
        log.warn(warnings[0], { ...(await loggedAbout(change)), warnings: warnings.length })
      return displays.map(({ name }) => name)
    },

    async edit({ change, input: { version: sent, ...fields } }) {
      const { version, ...display } = await change.versioned('display', fields.id)
      await change.assertCurrent('display', { id: display.id, version }, sent)
      await change.save('display', { ...display, ...fields })
    },

    async reorder({ change, input }) {
      for (const { id, order } of input.displays) {
        await change.save('display', { ...(await change.get('display', id)), order })
      }
    },

    map: ({ project }) => displayMap(project),
    missingVariables: ({ project }) => project.snapshot(missingVariables),
  },
}

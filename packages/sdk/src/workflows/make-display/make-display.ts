import type { RequestOptions, VelinClient } from '../../client/client.ts'
import type { DisplayFile } from '../../domain/display.ts'
import { errorOf } from '../../domain/errors.ts'
import { nameKey } from '../../domain/names.ts'
import { fullVariableName } from '../../domain/variable.ts'
import { listOf } from '../../elements/kinds.ts'
import { aboutMaking } from '../../sentences/catalogues/making.ts'
import { aboutRecords } from '../../sentences/catalogues/records.ts'
import type { Language } from '../../sentences/counts.ts'
import { findDevice } from '../by-name.ts'
import { kindName } from '../changes/plan-text.ts'
import { deviceSheet } from './device-sheet.ts'
import { wordsIn } from './labels.ts'
import type { Described } from './meaning.ts'
import { overviewSheet } from './overview-sheet.ts'
import type { Sheet } from './sheet.ts'
import { type OverviewSource, readStations, someOf } from './stations.ts'

/** What a display is made from: a device's shortname, a template's name, or a selector. */
export type DisplaySource = { device: string } | { template: string } | OverviewSource

/** What `makeDisplay` may be told. */
export interface MakeOptions extends RequestOptions {
  /** By default the device's shortname, `{device}` or `Overview`. */
  name?: string
  /** Also its heading. By default the device's long name. */
  title?: string
  /** Of the few words that it adds, such as `yes` and `no`. */
  language?: Language
}

/** A display that was laid out, and is not stored yet. */
export interface MadeDisplay {
  display: DisplayFile & Sheet & { title: string }
  /** The full names of the variables for which there was no room. */
  leftOut: string[]
  /** Sentences that its author should read. */
  notes: string[]
}

interface Subject {
  name: string
  title: string
  forEach?: string
  rows: Described[]
}

async function readDevice(project: VelinClient, name: string, options: RequestOptions) {
  const { id, shortname, longname } = await findDevice(project, name)
  const rows = await project.definitions.listVariables({ deviceId: id }, options)
  return { name: shortname, title: longname || shortname, rows }
}

async function readTemplate(project: VelinClient, name: string, options: RequestOptions) {
  const all = await project.templates.list({}, options)
  const found = all.find((one) => nameKey(one.name) === nameKey(name))
  if (!found) throw errorOf('not-found', aboutRecords.noName({ kind: kindName('template'), name }))
  const { variables } = await project.templates.get({ id: found.id }, options)
  const devices = await project.devices.list({}, options)
  const isEachNamed = devices.every(
    ({ template = '', longname }) => longname || nameKey(template) !== nameKey(name),
  )
  return {
    name: '{device}',
    title: isEachNamed ? '{longname}' : '{device}',
    forEach: found.name,
    rows: variables.map((one) => ({ ...one, variable: fullVariableName('{device}', one.name) })),
  }
}

function madeOf(subject: Subject, language: Language): MadeDisplay {
  const { name, title, rows, forEach } = subject
  if (rows.length === 0) {
    throw errorOf('invalid', aboutMaking.noVariables({ name: forEach ?? name }))
  }
  const { sheet, leftOut } = deviceSheet(title, { siblings: rows, language, device: title })
  const names = leftOut.map(({ variable }) => variable)
  const alarms = leftOut.filter(({ alarm }) => alarm).length
  const notes = [
    names.length > 0 &&
      aboutMaking.leftOut({ count: names.length, total: rows.length, names: someOf(names) }),
    alarms > 0 && aboutMaking.alarmsLeftOut({ count: alarms }),
  ]
  return {
    display: { ...(forEach && { forEach }), name, title, ...sheet },
    leftOut: names,
    notes: notes.filter((note) => note !== false),
  }
}

async function laidOut(
  project: VelinClient,
  source: DisplaySource,
  options: MakeOptions,
): Promise<MadeDisplay> {
  const { signal, timeout, language = 'en' } = options
  const request = { signal, timeout }
  if ('device' in source) return madeOf(await readDevice(project, source.device, request), language)
  if ('template' in source)
    return madeOf(await readTemplate(project, source.template, request), language)
  const name = wordsIn(language).overview
  const { stations, notes } = await readStations(project, source, options.name || name, request)
  const display = { name, title: name, ...overviewSheet(name, stations, language) }
  return { display, leftOut: [], notes }
}

/** Gives a display that was just laid out its name and title. Its first label is its heading. */
export function withNames(
  made: MadeDisplay,
  given: Pick<MakeOptions, 'name' | 'title'>,
): MadeDisplay {
  const { display } = made
  const name = given.name?.trim() || display.name
  // One with no title of its own, such as an overview, is headed by its name.
  const title =
    given.title?.trim() ||
    (display.title === display.name && !display.forEach ? name : display.title)
  const [heading, ...others] = listOf(display.elements, 'label')
  const elements = { ...display.elements, label: [{ ...heading, text: title }, ...others] }
  return { ...made, display: { ...display, name, title, elements } }
}

/**
 * Lays out a display of a device, a pattern for a template's devices, or an overview whose tiles
 * open the chosen devices' displays. It stores nothing, and adds neither pipes nor commands.
 */
export async function makeDisplay(
  project: VelinClient,
  source: DisplaySource,
  options: MakeOptions = {},
): Promise<MadeDisplay> {
  return withNames(await laidOut(project, source, options), options)
}

/** Whether the project has a display of this name, or for a pattern one of its template. */
export async function isNameTaken(
  project: VelinClient,
  { name, forEach }: Pick<DisplayFile, 'name' | 'forEach'>,
): Promise<boolean> {
  const others = forEach
    ? (await project.patterns.list()).displays.filter(
        (one) => nameKey(one.forEach) === nameKey(forEach),
      )
    : await project.displays.list()
  return others.some((one) => nameKey(one.name) === nameKey(name.trim()))
}

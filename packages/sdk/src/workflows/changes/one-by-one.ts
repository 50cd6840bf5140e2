import type { VelinClient } from '../../client/client.ts'
import { assertKept } from '../../client/kept-settings.ts'
import { errorOf, isVelinError } from '../../domain/errors.ts'
import { fileName, formatProblem, type NamedFile } from '../../domain/file.ts'
import { defaultLimits } from '../../domain/limits.ts'
import { byNameKey, nameKey } from '../../domain/names.ts'
import { sameJson } from '../../domain/records/field-changes.ts'
import type { DeviceRecord } from '../../domain/records/records.ts'
import type { Variable } from '../../domain/variable.ts'
import { readDeviceFiles } from '../../files/device-files.ts'
import type { ListedDevice } from '../../files/device-folder.ts'
import { validateDeviceFileSet } from '../../files/file-set.ts'
import { aboutChanges } from '../../sentences/catalogues/changes.ts'
import { verbatim } from '../../sentences/keys.ts'
import type { Thing } from '../../wire/changes.ts'
import { deviceSources, type Identificators } from './device-sources.ts'
import { Draft } from './draft.ts'
import {
  type ChangeEvent,
  type ChangeOptions,
  type DeviceUploadOptions,
  withStatus,
} from './events.ts'
import { heldBackWarning, needsConfirmation, reservationWarning } from './plan-text.ts'
import { scratchStore } from './record-store.ts'
import { hashOfSize, remoteRecords } from './remote-records.ts'
import { backgroundSource, displayReader, putSource } from './sources.ts'
import { UploadInterruptedError } from './upload-interrupted.ts'

interface Step {
  thing: Thing
  run(): Promise<unknown>
}

async function openDraft(client: VelinClient, { signal }: ChangeOptions): Promise<Draft> {
  const draft = await Draft.open(scratchStore(await remoteRecords(client, signal)))
  draft.notes.warnings.push(aboutChanges.oneByOne())
  return draft
}

async function* carryOut(
  draft: Draft,
  steps: Step[],
  { dryRun, yes, confirm }: ChangeOptions,
): AsyncGenerator<ChangeEvent> {
  const plan = await draft.finish()
  const applied = !dryRun && Boolean(yes || !needsConfirmation(plan) || (await confirm?.(plan)))
  const things = steps.map(({ thing }) => thing)
  for (const [done, { thing, run }] of applied ? steps.entries() : []) {
    yield { type: 'progress', stage: 'storing', done, total: steps.length, names: [thing.name] }
    await run().catch((error: unknown) => {
      throw new UploadInterruptedError(error, things.slice(0, done), thing, things.slice(done + 1))
    })
    yield { type: 'stored', ...thing }
  }
  yield withStatus({ type: 'outcome', plan, applied, revision: null }, { dryRun })
}

/** Only a super admin may list identificators and reservations. */
async function knownIdentificators(client: VelinClient, { signal }: ChangeOptions) {
  try {
    const reservations = await client.reservations.list({}, { signal })
    const used = (await client.idents.list({}, { signal })).map((one) => one.identificator)
    return { reservations, used: new Set(used) }
  } catch (error) {
    if (isVelinError(error, 'forbidden', 'not-found')) return undefined
    throw error
  }
}

function identificatorsOf(known: Awaited<ReturnType<typeof knownIdentificators>>): Identificators {
  return {
    isTaken: async (identificator) => known?.used.has(identificator) ?? false,
    async next(taken) {
      if (!known) throw errorOf('forbidden', aboutChanges.freeIdentificators())
      const reserved = new Set(known.reservations.map(({ identificator }) => identificator))
      let next = [...known.used].reduce((highest, one) => Math.max(highest, one), 0) + 1
      while (taken.has(next) || reserved.has(next)) next++
      return next
    },
  }
}

/** Leaves out what this server does not show of its variables, which could never compare equal. */
function comparable(variables: Variable[], stored: DeviceRecord | undefined): Variable[] {
  const known = byNameKey(stored?.variables ?? [], ({ name }) => name)
  return variables.map((variable) => {
    const old = known.get(nameKey(variable.name))
    if (old && !old.type) return { name: old.name, type: old.type }
    return old && !old.codes ? { ...variable, longUserDesc: undefined } : variable
  })
}

function fieldsOf({ variables: _variables, vanished: _vanished, ...fields }: DeviceRecord) {
  return fields
}

/** Uploads devices with the specification's calls, sending only what differs. */
export async function* uploadDevicesOneByOne(
  client: VelinClient,
  files: NamedFile[],
  options: DeviceUploadOptions,
): AsyncGenerator<ChangeEvent> {
  await assertKept(client, { files })
  const sending = { signal: options.signal }
  const draft = await openDraft(client, options)
  const known = await knownIdentificators(client, options)
  const opaque = new Set<string>()

  // Another server may have another format, so only the rules of the file set can refuse a device.
  function variablesOf(device: ListedDevice, stored?: DeviceRecord): Variable[] | null {
    const refusal = validateDeviceFileSet(device.files.map(({ name }) => name))
    if (refusal) draft.problems.push({ file: device.files[0]?.name ?? '', message: refusal })
    const reading = readDeviceFiles(device.files)
    if (!reading.ok || stored?.variables.some(({ type }) => !type)) opaque.add(device.shortname)
    if (reading.ok) draft.ignored.push(...(reading.warnings ?? []))
    if (reading.ok) return comparable(reading.value.variables, stored)
    const [why = ''] = reading.problems.map(formatProblem)
    draft.notes.warnings.push(
      aboutChanges.unchecked({ name: device.shortname, cause: verbatim(why) }),
    )
    return null
  }

  const sources = deviceSources(draft, files, {
    limits: defaultLimits,
    defaults: options.defaults ?? {},
    identificators: identificatorsOf(known),
    variablesOf,
  })
  const steps: Step[] = []
  for (const [done, { name, listed, build }] of sources.entries()) {
    yield { type: 'progress', stage: 'checking', done, total: sources.length, names: [name] }
    const thing = { kind: 'device', name } as const
    const before = await draft.find('device', name)
    const after = await build(before)
    if (!after) continue
    const differs = await draft.put({ kind: 'device', before, after })
    if (!differs && !opaque.has(name)) {
      draft.notes.unchanged.push(thing)
      continue
    }
    if (!differs) draft.list({ ...thing, action: 'change', fields: [], omitted: 0 })
    const reservation = known?.reservations.find((one) => one.identificator === after.identificator)
    if (reservation && !before) draft.notes.warnings.push(reservationWarning(name, reservation))
    const parts = listed.files.map(({ name, bytes }) => ({ name: fileName(name), bytes }))
    const run = async (): Promise<unknown> => {
      const fields = fieldsOf(after)
      if (!before) return client.devices.add({ ...fields, files: parts }, sending)
      if (opaque.has(name) || !sameJson(before.variables, after.variables)) {
        const upload = { id: before.id, files: parts, compare: true, keep: true }
        await client.devices.uploadFiles(upload, sending)
      }
      return sameJson(fieldsOf(before), fields) || client.devices.edit(fields, sending)
    }
    steps.push({ thing, run })
  }
  draft.leaveOthers('device', sources)
  draft.notes.warnings.push(...heldBackWarning(draft.original.project))
  yield* carryOut(draft, steps, options)
}

/** Uploads backgrounds and displays with the specification's calls, sending only what differs. */
export async function* uploadDisplaysOneByOne(
  client: VelinClient,
  { files, images }: { files: NamedFile[]; images: NamedFile[] },
  options: ChangeOptions,
): AsyncGenerator<ChangeEvent> {
  const sending = { signal: options.signal }
  const draft = await openDraft(client, options)
  const steps: Step[] = []
  for (const file of images) {
    const { name, bytes } = file
    const source = backgroundSource(draft, { name, file }, async () => hashOfSize(bytes.length))
    const subfolder = name.slice(0, Math.max(name.indexOf('/'), 0)) || undefined
    const run = async (): Promise<void> => {
      const { id: projectId } = await client.projects.info({}, sending)
      const files = [{ name: fileName(name), bytes }]
      await client.backgrounds.upload({ projectId, subfolder, files }, sending)
    }
    if (await putSource(draft, source)) steps.push({ thing: { kind: 'background', name }, run })
  }
  const read = displayReader(draft, defaultLimits)
  const things: Thing[] = []
  for (const [done, file] of files.entries()) {
    const source = read(file)
    if (!source) continue
    yield { type: 'progress', stage: 'checking', done, total: files.length, names: [source.name] }
    const thing = { kind: source.kind, name: source.name }
    const parts = [{ name: fileName(file.name), bytes: file.bytes }]
    const run = () => client.displays.addFiles({ files: parts }, sending)
    things.push(thing)
    if (await putSource(draft, source)) steps.push({ thing, run })
  }
  draft.leaveOthers('display', things)
  yield* carryOut(draft, steps, options)
}

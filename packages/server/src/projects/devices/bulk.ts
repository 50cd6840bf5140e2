import {
  assertValid,
  type Consent,
  type Contract,
  type Input,
  needsConfirmation,
  type Plan,
  validateDevice,
} from '@velin/sdk'
import {
  aboutChoices,
  aboutHistory,
  aboutRecords,
  aboutRules,
  type DeviceRecord,
  editedDevice,
  errorOf,
  kindName,
  sentenceOf,
  verbatim,
} from '@velin/sdk/internal'
import type { ChangeJob } from '../changes/job.ts'
import { type Recipe, runChange } from '../changes/run-change.ts'

type Edits = Input<Contract['bulk']['editDevices']>
type Fields = Omit<Edits['devices'][number]['fields'], 'version'>

interface Outcome {
  plan: Plan
  applied: boolean
  revision: number | null
}

/** A device with the fields that a client has given. Throws when they cannot be. */
export function withGivenFields(stored: DeviceRecord, fields: Fields): DeviceRecord {
  const device = editedDevice(stored, { ...fields, port: fields.port ?? stored.port })
  assertValid(validateDevice(device))
  return device
}

/** Among forty devices, a refusal has to say which it is about. */
function editedOrNamed(stored: DeviceRecord, fields: Fields): DeviceRecord {
  try {
    return withGivenFields(stored, fields)
  } catch (error) {
    const place = verbatim(stored.shortname)
    throw errorOf('invalid', aboutRules.at({ place, message: sentenceOf(error) }))
  }
}

async function run(job: ChangeJob, recipe: Recipe<void>): Promise<Outcome> {
  const { plan, applied, revision } = await runChange(job, recipe)
  return { plan, applied, revision }
}

/** Edits the fields of many devices as one revision. Grave consequences need consent. */
export function editDevices(job: ChangeJob, { devices, ...consent }: Edits): Promise<Outcome> {
  return run(job, {
    action: devices.length === 1 ? aboutHistory.editDevice() : aboutHistory.editDevices(),
    consent,
    permits: (plan, isConfirmed) => isConfirmed || !needsConfirmation(plan),
    async stage({ draft, project }) {
      const versions = new Map((await project.list('device')).map((one) => [one.id, one.version]))
      const seen = new Set<number>()
      for (const { id, fields: given } of devices) {
        const { version, ...fields } = given
        const before = await project.get('device', id)
        const name = before.shortname
        if (seen.has(id)) throw errorOf('invalid', aboutChoices.twice({ name }))
        seen.add(id)
        if (version !== undefined && version !== versions.get(id)) {
          const subject = aboutRecords.named({ kind: kindName('device'), name })
          throw errorOf('stale', aboutRecords.stale({ subject }))
        }
        const after = editedOrNamed(before, fields)
        if (await draft.put({ kind: 'device', before, after })) continue
        draft.notes.unchanged.push({ kind: 'device', name })
      }
    },
  })
}

/** Deletes many devices as one revision, and only with consent. */
export function removeDevices(
  job: ChangeJob,
  { ids, ...consent }: Consent & { ids: number[] },
): Promise<Outcome> {
  const distinct = new Set(ids)
  return run(job, {
    action: distinct.size === 1 ? aboutHistory.deleteDevice() : aboutHistory.deleteDevices(),
    consent,
    permits: (_plan, isConfirmed) => isConfirmed,
    async stage({ draft, project }) {
      draft.instances.hidesOrphans = true
      for (const id of distinct) {
        const before = await project.get('device', id)
        await draft.put({ kind: 'device', before, after: undefined })
      }
    },
  })
}

import { type Contract, type Device, defaultDeviceFields } from '@velin/sdk'
import {
  boundWarnings,
  crossedLimitWarnings,
  deviceWarnings,
  editedDevice,
  mergeVariables,
  peerOf,
  reservationWarning,
  shownPolling,
  untoldAlarms,
} from '@velin/sdk/internal'
import { lastMessagesOf } from '../../plant/devices/contacts.ts'
import { isFresh } from '../../platform/time.ts'
import { activeNumbersOf } from '../../projects/active-numbers.ts'
import { loggedAbout } from '../../projects/change-log.ts'
import { assertExpressionsOf } from '../../projects/computed/check.ts'
import { editVariables } from '../../projects/definitions/edit-variables.ts'
import { toDeviceVariable } from '../../projects/definitions/rows.ts'
import { withGivenFields } from '../../projects/devices/bulk.ts'
import { summariseFiles } from '../../projects/devices/file-summary.ts'
import { readFileSet, withNewFiles } from '../../projects/devices/new-files.ts'
import type { Head } from '../../projects/record-rows.ts'
import { saveNewFiles } from '../../projects/renames/direct-files.ts'
import { followingTemplate } from '../../projects/templates/instances.ts'
import type { Handlers } from '../calls/handler.ts'

function toDevice(head: Head<'device'>, lastMessage: Date | null = null): Device {
  const comStatus = lastMessage !== null && isFresh(lastMessage.getTime(), head.timeout * 1000)
  return { ...head, polling: shownPolling(head), lastMessage, comStatus }
}

export const deviceHandlers: Handlers<Pick<Contract, 'devices'>> = {
  devices: {
    async list({ project, storage }) {
      const heard = await lastMessagesOf({ storage }, project.id)
      return (await project.list('device')).map((head) => toDevice(head, heard.get(head.id)))
    },
    async get({ project, storage, input: { id } }) {
      const heard = await lastMessagesOf({ storage }, project.id, id)
      return toDevice(await project.head('device', id), heard.get(id))
    },
    remove: ({ change, input }) => change.remove('device', input.id),

    async add({ change, storage, settings, input: { files, ...fields } }) {
      const { shortname, variables, warnings } = readFileSet(files, settings.limits)
      const given = {
        ...editedDevice(defaultDeviceFields, { ...fields, port: fields.port ?? 0 }),
        ...mergeVariables({ variables: [], vanished: [] }, variables),
        id: await change.newId('device'),
        shortname,
      }
      const device = await change.save('device', await followingTemplate(change, undefined, given))
      const reserved = storage.system.selectFrom('reservation').selectAll()
      const reservations = await reserved
        .where('identificator', '=', device.identificator)
        .execute()
      return {
        id: device.id,
        shortname,
        variables: device.variables.map((variable) => toDeviceVariable(shortname, variable)),
        warnings: [
          ...reservations.map((reservation) => reservationWarning(shortname, reservation)),
          ...warnings,
          ...boundWarnings({ variables }, shortname),
          ...deviceWarnings(device),
          ...untoldAlarms(device, device.variables, await activeNumbersOf(change)),
        ],
      }
    },

    confirmVariables: ({ change, log, input }) =>
      editVariables({ change, log }, input.deviceVariables),

    async edit({ change, input: { version, ...fields } }) {
      await change.assertCurrent('device', await change.head('device', fields.id), version)
      const stored = await change.get('device', fields.id)
      const device = withGivenFields(stored, fields)
      await change.save('device', await followingTemplate(change, stored, device))
      // A released client never shows a serial port, so its save says nothing about one.
      const namesPeer = fields.connection || fields.polling?.host === peerOf(device)?.host
      change.vouchFor({ ...(namesPeer && device), ipAddress: fields.ipAddress })
    },

    async uploadFiles({ change, settings, log, input: { id, dryRun, ...input } }) {
      const before = await change.get('device', id)
      const { after, warnings } = withNewFiles(before, input, settings.limits)
      if (dryRun) await assertExpressionsOf(change, { before, after })
      else {
        await saveNewFiles(
          change,
          { before, after },
          { files: input.files, limits: settings.limits },
        )
        // The specified answer has no place for warnings.
        for (const warning of [
          ...warnings,
          ...boundWarnings(after, after.shortname),
          ...crossedLimitWarnings(after.shortname, after.variables),
        ]) {
          log.warn(warning, await loggedAbout(change, after))
        }
      }
      return summariseFiles(before, after)
    },
  },
}

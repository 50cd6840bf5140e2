import type { Contract } from '@velin/sdk'
import { editDevices, removeDevices } from '../../projects/devices/bulk.ts'
import { setLocale } from '../../projects/duty/records.ts'
import type { Handlers } from '../calls/handler.ts'
import { jobOf } from './changes.ts'

export const bulkHandlers: Handlers<Pick<Contract, 'bulk'>> = {
  bulk: {
    editDevices: (context) => editDevices(jobOf(context), context.input),
    removeDevices: (context) => removeDevices(jobOf(context), context.input),
    async editProject({ change, input }) {
      const { version, ...fields } = input.fields
      await setLocale(change, { ...input.locale, version })
      await change.save('project', { ...(await change.fields()), ...fields })
    },
  },
}

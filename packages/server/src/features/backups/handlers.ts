import type { Contract } from '@velin/sdk'
import type { Handlers } from '../../calls/handler.ts'
import { audit } from '../audit/audit.ts'
import { takeBackup } from './backup.ts'
import { checkBackup, restoreBackup } from './restore.ts'

export const backupHandlers: Handlers<Pick<Contract, 'backups'>> = {
  backups: {
    async download({ caller, signal, ...services }) {
      await audit(services.storage.system, caller, 'Took a backup')
      return takeBackup(services, signal)
    },
    check: ({ input, ...services }) => checkBackup(services, input.content),
    restore: ({ input, caller, alone, ...services }) =>
      restoreBackup(services, caller, { ...input, alone }),
  },
}

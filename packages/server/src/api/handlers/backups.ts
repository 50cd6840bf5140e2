import type { Contract } from '@velin/sdk'
import { aboutAuditActions } from '@velin/sdk/internal'
import { audit } from '../../accounts/audit.ts'
import { takeBackup } from '../../backups/backup.ts'
import { checkBackup, restoreBackup } from '../../backups/restore.ts'
import type { Handlers } from '../calls/handler.ts'

export const backupHandlers: Handlers<Pick<Contract, 'backups'>> = {
  backups: {
    async download({ caller, signal, ...services }) {
      await audit(services.storage.system, caller, aboutAuditActions.tookBackup())
      return takeBackup(services, signal)
    },
    check: ({ input, signal, ...services }) => checkBackup(services, input.content, signal),
    restore: ({ input, caller, alone, signal, ...services }) =>
      restoreBackup(services, caller, { ...input, alone }, signal),
  },
}

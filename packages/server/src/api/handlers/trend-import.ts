import type { Contract } from '@velin/sdk'
import { importFile } from '../../plant/trends/import/import-file.ts'
import type { Handlers } from '../calls/handler.ts'

export const trendImportHandlers: Handlers<Pick<Contract, 'trendImport'>> = {
  trendImport: { run: ({ input, ...scope }) => importFile(scope, input) },
}

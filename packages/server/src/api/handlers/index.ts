import type { Contract } from '@velin/sdk'
import type { Handlers } from '../calls/handler.ts'
import { aboutHandlers } from './about.ts'
import { accountHandlers } from './accounts.ts'
import { archiveHandlers } from './archives.ts'
import { auditHandlers } from './audit.ts'
import { backgroundHandlers } from './backgrounds.ts'
import { backupHandlers } from './backups.ts'
import { bulkHandlers } from './bulk.ts'
import { changeHandlers } from './changes.ts'
import { definitionHandlers } from './definitions.ts'
import { deviceHandlers } from './devices.ts'
import { displayHandlers } from './displays.ts'
import { dutyHandlers } from './duty.ts'
import { explanationHandlers } from './explanations.ts'
import { identificatorHandlers } from './identificators.ts'
import { logStatsHandlers } from './log-stats.ts'
import { logHandlers } from './logs.ts'
import { memberHandlers } from './members.ts'
import { monitoringHandlers } from './monitoring.ts'
import { overviewHandlers } from './overview.ts'
import { patternHandlers } from './patterns.ts'
import { plantHandlers } from './plant.ts'
import { presetHandlers } from './presets.ts'
import { projectHandlers } from './projects.ts'
import { retentionHandlers } from './retention.ts'
import { runnerHandlers } from './runner.ts'
import { searchHandlers } from './search.ts'
import { smsSetHandlers } from './sms-sets.ts'
import { templateHandlers } from './templates.ts'
import { trendImportHandlers } from './trend-import.ts'
import { webhookHandlers } from './webhooks.ts'
import { whyHandlers } from './why.ts'

/** A handler for each call of the contract. A missing one does not compile. */
export const handlers: Handlers<Contract> = {
  ...aboutHandlers,
  ...accountHandlers,
  ...archiveHandlers,
  ...auditHandlers,
  ...backgroundHandlers,
  ...backupHandlers,
  ...bulkHandlers,
  ...changeHandlers,
  ...definitionHandlers,
  ...deviceHandlers,
  ...displayHandlers,
  ...dutyHandlers,
  ...explanationHandlers,
  ...identificatorHandlers,
  ...overviewHandlers,
  ...patternHandlers,
  ...plantHandlers,
  ...logHandlers,
  ...logStatsHandlers,
  ...memberHandlers,
  ...monitoringHandlers,
  ...presetHandlers,
  ...projectHandlers,
  ...retentionHandlers,
  ...runnerHandlers,
  ...searchHandlers,
  ...smsSetHandlers,
  ...templateHandlers,
  ...trendImportHandlers,
  ...webhookHandlers,
  ...whyHandlers,
}

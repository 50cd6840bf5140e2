import { accountCalls } from './accounts.ts'
import { bulkCalls } from './bulk.ts'
import type { Call } from './call.ts'
import { changeCalls } from './changes.ts'
import { computedCalls } from './computed.ts'
import { definitionCalls } from './definitions.ts'
import { deviceCalls } from './devices.ts'
import { displayCalls } from './displays.ts'
import { dutyCalls } from './duty.ts'
import { logStatsCalls } from './log-stats.ts'
import { logCalls } from './logs.ts'
import { nameCalls } from './names.ts'
import { operationCalls } from './operations.ts'
import { patternCalls } from './patterns.ts'
import { explanationCalls } from './plant/explanations.ts'
import { liveCalls } from './plant/index.ts'
import { overviewCalls } from './plant/overview.ts'
import { whyCalls } from './plant/why.ts'
import { pollingCalls } from './polling.ts'
import { projectCalls } from './projects.ts'
import { renameCalls } from './renames.ts'
import { retentionCalls } from './retention.ts'
import { runnerCalls } from './runner.ts'
import { searchCalls } from './search.ts'
import { serverCalls } from './server.ts'
import { templateCalls } from './templates.ts'
import { trendImportCalls } from './trend-import.ts'
import { webhookCalls } from './webhooks.ts'

/** Every call of the API, by group. The client, the server's routes and OpenAPI all come from it. */
export const contract = {
  ...accountCalls,
  ...projectCalls,
  ...deviceCalls,
  ...displayCalls,
  ...definitionCalls,
  ...dutyCalls,
  ...logCalls,
  ...logStatsCalls,
  ...serverCalls,
  ...changeCalls,
  ...nameCalls,
  ...bulkCalls,
  ...computedCalls,
  ...liveCalls,
  ...explanationCalls,
  ...whyCalls,
  ...pollingCalls,
  ...renameCalls,
  ...runnerCalls,
  ...operationCalls,
  ...overviewCalls,
  ...webhookCalls,
  ...patternCalls,
  ...templateCalls,
  ...searchCalls,
  ...retentionCalls,
  ...trendImportCalls,
}

/** The type of the contract. */
export type Contract = typeof contract

/** A call's name, such as `smsSets.activate`. */
export type CallName = {
  [Group in keyof Contract]: `${Group}.${keyof Contract[Group] & string}`
}[keyof Contract]

/** The contract as one list, each call with its name. */
export function listCalls(): (Call & { name: CallName })[] {
  return Object.entries<Record<string, Call>>(contract).flatMap(([group, calls]) =>
    Object.entries(calls).map(([key, call]) => ({ ...call, name: `${group}.${key}` as CallName })),
  )
}

import { type Contract, contract, type Feature, isSpecified, listCalls } from '@velin/sdk'
import { aboutRequests, decodeWire } from '@velin/sdk/internal'
import { version } from '../../../package.json'
import type { Handlers } from '../calls/handler.ts'
import changelog from '../changelog.json'
import { describeApi } from '../openapi.ts'

const extensions: Feature[] = [
  'dryRun',
  'versions',
  'historySearch',
  'historyGaps',
  'historyFilters',
  'connections',
  'labels',
  'choices',
  'templates',
  'alarmLevels',
  'seenRaises',
  'limitedTokens',
  'sources',
  'environments',
  'europeanCsv',
]

let openApi: Record<string, unknown> | undefined

export const aboutHandlers: Handlers<Pick<Contract, 'server'>> = {
  server: {
    changelog: () =>
      decodeWire(contract.server.changelog.returns, changelog, aboutRequests.theAnswer()),
    health: () => ({ status: 'ok', version }),
    capabilities({ settings: { limits, developer, company, runnerUrl } }) {
      const calls = listCalls().filter((call) => !isSpecified(call))
      const features = [...extensions, ...calls.map(({ name }) => name)]
      const site = { developer, company, runnerUrl }
      return { product: 'velin', version, features, limits, site }
    },
    openApi() {
      openApi ??= describeApi(version)
      return openApi
    },
  },
}

import type { ReactNode } from 'react'
import { useProjectClient, useProjectId, useProjectQuery, useSupports } from '../../app/api.ts'
import { presetsRead } from '../../app/reads.ts'
import type { TrendSource } from '../../live/trends/source.ts'
import { TrendsView } from '../../live/trends/TrendsView.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { ChangeLine } from './ChangeLine.tsx'
import { MonitoringPage } from './MonitoringPage.tsx'
import { SaveAsPreset } from './SaveAsPreset.tsx'

/** Apart from the page, which draws it only for a server that has trends. */
function Charts(): ReactNode {
  const { trends, definitions } = useProjectClient()
  const presets = useProjectQuery(...presetsRead)
  const locale = useProjectQuery(['locale'], (api, request) => api.locale.get({}, request), {
    enabled: useSupports('locale.get') === true,
  })
  const source: TrendSource = {
    scope: useProjectId(),
    timeZone: locale.data?.timeZone,
    async list(request) {
      const rows = await definitions.listTrends({}, request)
      return rows.map(({ fullVariable, shortUserDesc, longUserDesc }) => ({
        variable: fullVariable,
        description: shortUserDesc || longUserDesc,
      }))
    },
    read: trends.read,
    exportCsv: trends.exportCsv,
    readTable: trends.table,
    exportTable: trends.exportTable,
    readMarks: useSupports('trends.marks') ? trends.marks : undefined,
    renderChange: (change) => <ChangeLine change={change} />,
  }
  return (
    <Loaded query={locale.isLoading ? { data: undefined } : presets}>
      {(all) => (
        <TrendsView
          source={source}
          presets={all.map(({ id, name, trends }) => ({
            id,
            name,
            variables: trends.map(({ fullVariable }) => fullVariable),
          }))}
          renderSave={(variables) => <SaveAsPreset variables={variables} />}
        />
      )}
    </Loaded>
  )
}

export default function ChartsPage(): ReactNode {
  return (
    <MonitoringPage>
      <Charts />
    </MonitoringPage>
  )
}

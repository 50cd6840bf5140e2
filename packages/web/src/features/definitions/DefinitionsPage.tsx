import { Button } from '@mantine/core'
import { type DefinitionKind, definitionKinds } from '@velin/sdk'
import { fillMessage } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useProjectClient, useProjectId, useProjectQuery } from '../../app/api.ts'
import { BackToProject } from '../../app/BackToProject.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { readByRoute } from '../../app/reads.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useWords } from '../../i18n/words.ts'
import { PageTabs } from '../../ui/PageTabs.tsx'
import { useLabelFilter } from '../monitoring/label-filter.tsx'
import { ProjectChartLink } from '../monitoring/ProjectChartLink.tsx'
import { MarkedOverrides } from '../templates/override-marks.tsx'
import { ImportSamplesButton } from '../trend-import/ImportSamplesButton.tsx'
import { BulkActivation } from './BulkActions.tsx'
import { useColumns } from './columns.tsx'
import { EditableList } from './EditableList.tsx'
import { descriptionProperties, useProperties } from './properties.ts'
import { calls, definitionsRead } from './reads.ts'
import { TrendPresets } from './TrendPresets.tsx'
import { useTexts } from './texts.ts'
import { useEdits } from './use-edits.ts'

/** The project's alarm, event or trend definitions. */
export function DefinitionsPage({ kind }: { kind: DefinitionKind }): ReactNode {
  const t = useTexts()
  const words = useWords()
  const messages = useMessages()
  const projectId = useProjectId()
  const api = useProjectClient()
  const { ofKind, section, keepsScales } = useProperties()
  // Any other server tells the scale only in its list of trends.
  const hasScale = keepsScales || kind === 'trend'
  const query = useProjectQuery(...definitionsRead(kind), readByRoute)
  const edits = useEdits({
    kind,
    async save(rows) {
      await api.definitions[calls[kind].update]({ rows })
      return messages[`${kind}sSaved`]
    },
    reload: async () => (await query.refetch({ throwOnError: true })).data ?? [],
  })
  const { tick, namePart, description, scale, summary } = useColumns(edits)

  return (
    <ProjectPage
      title={messages.alarmsListHeader}
      actions={
        <>
          {kind === 'trend' && <ImportSamplesButton />}
          <BackToProject />
        </>
      }
    >
      <PageTabs
        tabs={definitionKinds.map((other) => ({
          label: t.lists[other],
          to: `/project/${other}s/${projectId}`,
        }))}
      />
      <MarkedOverrides>
        <EditableList
          label={t.lists[kind]}
          query={query}
          edits={edits}
          pageSize={25}
          deviceFilter={useLabelFilter()}
          columns={[
            tick('active', words.active),
            { key: 'code', header: t.code, width: 1, value: (row) => row.id },
            namePart('module'),
            namePart('object'),
            namePart('variable'),
            description,
            ...(hasScale ? scale : []),
            ...summary((row) => (row.active ? [kind] : [])),
          ]}
          groups={[
            { properties: [...descriptionProperties, ...ofKind(kind)] },
            ...(hasScale ? section('scale') : []),
          ]}
          bulkTicks={(rows) => <BulkActivation rows={rows} edits={edits} />}
          moreActions={({ variable }) =>
            kind === 'trend' && <ProjectChartLink variable={variable} />
          }
          extraProperties={({ id }) =>
            kind === 'trend' && id !== undefined && <TrendPresets trendId={id} />
          }
          empty={
            <>
              {t.emptyList}
              <Button
                component={Link}
                to={`/project/edit/${projectId}`}
                variant="default"
                size="xs"
              >
                {t.toDevices}
              </Button>
            </>
          }
        >
          <Button loading={edits.action.pending} onClick={edits.confirm}>
            {fillMessage(messages.confirmList, { kind: t.confirmedKind[kind] })}
          </Button>
        </EditableList>
      </MarkedOverrides>
    </ProjectPage>
  )
}

import { Button } from '@mantine/core'
import type { ReactNode } from 'react'
import { useProjectClient, useProjectId, useProjectQuery, useRouteId } from '../../app/api.ts'
import { BackToProject } from '../../app/BackToProject.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { variablesRead } from '../../app/reads.ts'
import { useMessages } from '../../i18n/messages.ts'
import { useEdits } from '../definitions/use-edits.ts'
import { VariableList } from '../definitions/VariableList.tsx'
import { useRenameVariable } from '../renames/rename-buttons.tsx'
import { MarkedOverrides } from '../templates/override-marks.tsx'
import { TickLegend } from './TickLegend.tsx'
import { useTexts } from './texts.ts'
import { useDevice } from './use-device.ts'

export default function ComfilePage(): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const api = useProjectClient()
  const deviceId = useRouteId('deviceId')
  const devicePage = `/project/edit/${useProjectId()}/device/${deviceId}`
  const device = useDevice().data
  const variables = useProjectQuery(...variablesRead(deviceId))
  const edits = useEdits({
    async save(deviceVariables) {
      await api.definitions.updateVariables({ deviceVariables })
      return messages.configurationSaved
    },
    reload: async () => (await variables.refetch({ throwOnError: true })).data ?? [],
  })
  const renaming = useRenameVariable(edits)

  return (
    <ProjectPage
      title={t.comfileSettings}
      crumbs={[{ label: device?.shortname ?? t.device, to: devicePage }]}
      actions={
        <>
          <TickLegend />
          <BackToProject />
        </>
      }
    >
      <MarkedOverrides deviceId={deviceId}>
        <VariableList query={variables} edits={edits} pageSize={25} moreActions={renaming.buttonOf}>
          <Button loading={edits.action.pending} onClick={edits.confirm}>
            {t.confirmConfiguration}
          </Button>
        </VariableList>
      </MarkedOverrides>
      {renaming.dialog}
    </ProjectPage>
  )
}

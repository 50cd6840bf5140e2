import { Anchor, Button, Text } from '@mantine/core'
import { IconPlus, IconTemplate, IconTrash, IconUpload } from '@tabler/icons-react'
import type { TemplateSummary } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router-dom'
import { useProjectClient, useProjectId, useSupports } from '../../app/api.ts'
import { BackToProject } from '../../app/BackToProject.tsx'
import { Needs } from '../../app/Needs.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Card } from '../../ui/Section.tsx'
import { DataTable } from '../../ui/table/DataTable.tsx'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { ExtractDialog } from './ExtractDialog.tsx'
import { addDeviceRoute, useTemplates } from './reads.ts'
import { useTexts } from './texts.ts'
import { UploadDialog } from './UploadDialog.tsx'

export default function TemplatesPage(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const api = useProjectClient()
  const projectId = useProjectId()
  const action = useAction()
  const change = usePlannedChange()
  const query = useTemplates()
  const [dialog, setDialog] = useState<'extract' | 'upload'>()
  const pageOf = ({ id }: TemplateSummary): string => `/project/templates/${projectId}/${id}`

  function close(message?: string): void {
    setDialog(undefined)
    if (message) void action.run(async () => message)
  }

  async function remove({ id, name, instanceCount }: TemplateSummary): Promise<string | undefined> {
    const body = instanceCount > 0 && <Text>{t.detaches(instanceCount)}</Text>
    const question = { title: t.remove(name), body, confirmLabel: words.delete, danger: true }
    const outcome = await change(question, (consent) =>
      api.templates.remove({ ids: [id], detach: true, ...consent }),
    )
    return outcome && t.removed(name)
  }

  const countColumn = (key: 'instanceCount' | 'differingCount', header: string, search = '') => ({
    key,
    header,
    value: (row: TemplateSummary) => row[key],
    cell: (row: TemplateSummary) => (
      <Anchor component={Link} to={`${pageOf(row)}/devices${search}`}>
        {row[key]}
      </Anchor>
    ),
  })

  return (
    <ProjectPage
      title={t.templates}
      description={t.description}
      actions={
        <>
          {useSupports('templates.list') && (
            <>
              <Button leftSection={<IconTemplate size={16} />} onClick={() => setDialog('extract')}>
                {t.extract}
              </Button>
              <Button
                variant="default"
                leftSection={<IconUpload size={16} />}
                onClick={() => setDialog('upload')}
              >
                {t.upload}
              </Button>
            </>
          )}
          <BackToProject />
        </>
      }
    >
      <Needs feature="templates.list">
        <ActionAlert action={action} />
        <Card>
          <DataTable
            label={t.templates}
            query={query}
            rowKey={({ id }) => id}
            pageSize={20}
            empty={t.empty}
            columns={[
              {
                key: 'name',
                header: words.name,
                value: ({ name }) => name,
                cell: (row) => (
                  <Anchor component={Link} to={pageOf(row)} fw={600}>
                    {row.name}
                  </Anchor>
                ),
              },
              { key: 'variables', header: t.variables, value: (row) => row.variableCount },
              countColumn('instanceCount', t.devices),
              countColumn('differingCount', t.differing, '?differing=1'),
            ]}
            actions={(row) => (
              <>
                <IconButton
                  icon={IconPlus}
                  label={t.addDeviceFrom(row.name)}
                  to={addDeviceRoute(projectId, row.name)}
                />
                <IconButton
                  icon={IconTrash}
                  label={t.remove(row.name)}
                  danger
                  onClick={() => action.run(() => remove(row))}
                />
              </>
            )}
          />
        </Card>
      </Needs>
      {dialog === 'extract' && <ExtractDialog onClose={close} />}
      {dialog === 'upload' && <UploadDialog onClose={close} />}
    </ProjectPage>
  )
}

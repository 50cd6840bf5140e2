import { Group, Text, TextInput } from '@mantine/core'
import { IconChartLine, IconPencil, IconTrash } from '@tabler/icons-react'
import { type Preset, validatePreset } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useProjectClient, useProjectId, useProjectQuery, useSupports } from '../../app/api.ts'
import { BackToProject } from '../../app/BackToProject.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { presetsRead } from '../../app/reads.ts'
import { useWords } from '../../i18n/words.ts'
import { useAction } from '../../ui/action.ts'
import { useDeletion } from '../../ui/deletion.ts'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Card } from '../../ui/Section.tsx'
import { DataTable } from '../../ui/table/DataTable.tsx'
import { InstanceBadge } from '../patterns/InstanceBadge.tsx'
import PatternList from '../patterns/PatternList.tsx'
import { useHasPatterns } from '../patterns/reads.ts'
import { PresetDialog } from './PresetDialog.tsx'
import { useTexts } from './texts.ts'

function AddPreset(): ReactNode {
  const t = useTexts()
  const api = useProjectClient()
  const form = useForm({ name: '' }, validatePreset)

  async function add(values: { name: string }): Promise<string> {
    const { name } = await api.presets.add(values)
    form.reset()
    return t.added(name)
  }

  return (
    <Form guard form={form} inline submitLabel={t.add} onSubmit={add}>
      <TextInput flex="0 1 520px" label={t.newName} {...form.getInputProps('name')} />
    </Form>
  )
}

export default function PresetsPage(): ReactNode {
  const t = useTexts()
  const words = useWords()
  const api = useProjectClient()
  const projectId = useProjectId()
  const hasCharts = useSupports('trends.read')
  const hasPatterns = useHasPatterns()
  const action = useAction()
  const askToDelete = useDeletion(action)
  const [editedId, setEditedId] = useState<number>()
  const presets = useProjectQuery(...presetsRead)

  const remove = ({ id, name }: Preset): Promise<void> =>
    askToDelete({ body: t.removeBody(name), work: () => api.presets.remove({ id }) })

  return (
    <ProjectPage title={t.title} description={t.about} actions={<BackToProject />}>
      <Card>
        <AddPreset />
      </Card>
      <Card>
        <ActionAlert action={action} />
        <DataTable
          label={t.title}
          query={presets}
          pageSize={25}
          rowKey={({ id }) => id}
          empty={t.empty}
          columns={[
            { key: 'id', header: 'Id', width: 80, value: ({ id }) => id },
            {
              key: 'name',
              header: words.name,
              value: ({ name }) => name,
              cell: ({ name, instance }) => (
                <Group gap="xs">
                  {name}
                  <InstanceBadge instance={instance} />
                </Group>
              ),
            },
            {
              key: 'trends',
              header: t.trends,
              cell: ({ trends }) =>
                trends.length > 0 && <Text c="dimmed">{t.trendCount(trends.length)}</Text>,
            },
          ]}
          actions={(preset) => (
            <>
              {hasCharts && (
                <IconButton
                  icon={IconChartLine}
                  label={t.chart(preset.name)}
                  to={`/project/${projectId}/live/trends?preset=${preset.id}`}
                />
              )}
              <IconButton
                icon={IconPencil}
                label={t.edit(preset.name)}
                onClick={() => setEditedId(preset.id)}
              />
              <IconButton
                icon={IconTrash}
                label={t.remove(preset.name)}
                danger
                onClick={() => remove(preset)}
              />
            </>
          )}
        />
      </Card>
      {hasPatterns && (
        <Card>
          <PatternList kind="preset" />
        </Card>
      )}
      {editedId !== undefined && (
        <PresetDialog id={editedId} onClose={() => setEditedId(undefined)} />
      )}
    </ProjectPage>
  )
}

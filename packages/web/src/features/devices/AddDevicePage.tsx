import { Grid, SegmentedControl } from '@mantine/core'
import { type AddedDevice, VelinError } from '@velin/sdk'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import { useCapabilities, useProjectClient } from '../../app/api.ts'
import { BackToProject } from '../../app/BackToProject.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { useMessages } from '../../i18n/messages.ts'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { LeaveGuard } from '../../ui/LeaveGuard.tsx'
import { Spinner } from '../../ui/Loaded.tsx'
import { Card } from '../../ui/Section.tsx'
import type { Imported } from '../importer/TagImporter.tsx'
import { ConfirmVariables } from './ConfirmVariables.tsx'
import { useChosenFiles } from './chosen-files.ts'
import { DeviceInputs } from './DeviceInputs.tsx'
import { type DeviceValues, fieldsOf, validateAddForm, valuesOf } from './device-form.ts'
import { FilePicker, FileVerdict } from './FilePicker.tsx'
import { useTexts } from './texts.ts'

const TagImporter = lazy(() => import('../importer/TagImporter.tsx'))

const tagListName = /\.(csv|tsv|txt|xlsx|sdf)$/i

function AddDeviceForm({ onAdded }: { onAdded(added: AddedDevice): void }): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const api = useProjectClient()
  const capabilities = useCapabilities()
  const [source, setSource] = useState('files')
  const [tagList, setTagList] = useState<File>()
  const chosen = useChosenFiles()
  const form = useForm(valuesOf(), validateAddForm)
  const isImporting = source === 'tags'
  const width = isImporting && tagList ? 12 : 6

  function chooseSource(next: string): void {
    chosen.replace([])
    setSource(next)
  }

  function takeFiles(files: File[]): void {
    const [first] = files
    const isTagList = capabilities && files.length === 1 && tagListName.test(first?.name ?? '')
    if (isTagList) {
      setTagList(first)
      chooseSource('tags')
    } else {
      chosen.add(files)
    }
  }

  function takeImport(imported: Imported | undefined): void {
    chosen.replace(imported ? [imported.comext] : [])
    if (imported?.canBePolled && !form.isTouched('polled')) form.setFieldValue('polled', true)
  }

  async function add(values: DeviceValues): Promise<void> {
    const files = await chosen.ready()
    if (!files)
      throw new VelinError('invalid', isImporting ? t.finishImport : messages.selectDeviceFiles)
    const identificator = values.identificator ?? 0
    onAdded(await api.devices.add({ ...fieldsOf(values, !!capabilities), identificator, files }))
  }

  return (
    <ProjectPage title={t.addDevice} actions={<BackToProject />}>
      <Grid>
        <Grid.Col span={{ base: 12, lg: width }}>
          <Card title={t.variables}>
            {capabilities && (
              <SegmentedControl
                aria-label={t.source}
                maw={560}
                data={[
                  { value: 'files', label: t.ownFiles },
                  { value: 'tags', label: t.tagList },
                ]}
                value={source}
                onChange={chooseSource}
              />
            )}
            {capabilities && isImporting ? (
              <Suspense fallback={<Spinner />}>
                <TagImporter
                  file={tagList}
                  limits={capabilities.limits}
                  onFile={setTagList}
                  onImport={takeImport}
                />
                <FileVerdict check={chosen.check} />
              </Suspense>
            ) : (
              <FilePicker chosen={chosen} onFiles={takeFiles} />
            )}
          </Card>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: width }}>
          <Card title={t.device}>
            <Form guard form={form} submitLabel={t.addDevice} onSubmit={add}>
              <DeviceInputs form={form} />
            </Form>
          </Card>
        </Grid.Col>
      </Grid>
      <LeaveGuard when={chosen.files.length > 0 || (isImporting && !!tagList)} />
    </ProjectPage>
  )
}

export default function AddDevicePage(): ReactNode {
  const [added, setAdded] = useState<AddedDevice>()
  return added ? <ConfirmVariables added={added} /> : <AddDeviceForm onAdded={setAdded} />
}

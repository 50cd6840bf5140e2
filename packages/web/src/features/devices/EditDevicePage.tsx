import { Grid, Stack } from '@mantine/core'
import { useWindowEvent } from '@mantine/hooks'
import { IconHistory, IconListCheck } from '@tabler/icons-react'
import { type Device, VelinError } from '@velin/sdk'
import { deviceRows, relabellingWarnings, timeoutWarnings, timingRows } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import {
  useCapabilities,
  useProjectClient,
  useProjectId,
  useRouteId,
  useSupports,
} from '../../app/api.ts'
import { BackToProject } from '../../app/BackToProject.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { useMessages } from '../../i18n/messages.ts'
import { type Done, useAction } from '../../ui/action.ts'
import { useAddress } from '../../ui/address.ts'
import { EditForm, type Saved } from '../../ui/EditForm.tsx'
import { useForm } from '../../ui/form-state.ts'
import { LinkButton } from '../../ui/LinkButton.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { ActionAlert } from '../../ui/Notice.tsx'
import { Card, Section } from '../../ui/Section.tsx'
import { useFieldWords } from '../fields/words.ts'
import { usePlannedChange } from '../history/use-planned-change.tsx'
import { DeviceConnection } from '../monitoring/DeviceConnection.tsx'
import { LiveValueList } from '../monitoring/LiveValueList.tsx'
import { RenameDevice } from '../renames/rename-buttons.tsx'
import { DeviceTemplate } from '../templates/DeviceTemplate.tsx'
import { useTexts as useTemplateTexts } from '../templates/texts.ts'
import { DeviceInputs } from './DeviceInputs.tsx'
import { type DeviceValues, fieldsOf, validateEditForm, valuesOf } from './device-form.ts'
import { lineRows } from './line-fields.ts'
import { NewFiles } from './NewFiles.tsx'
import { useTexts } from './texts.ts'
import { useDevice } from './use-device.ts'
import { WhatHappened } from './why/WhatHappened.tsx'

function savedOf(device: Device): Saved<DeviceValues> {
  return { values: valuesOf(device), version: device.version }
}

function DeviceForm({ device }: { device: Device }): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const { labels } = useFieldWords()
  const api = useProjectClient()
  const isVelin = !!useCapabilities()
  const form = useForm(valuesOf(device), validateEditForm)
  const aboutTemplates = useTemplateTexts()
  const change = usePlannedChange()
  const { id } = device

  /** Another template can take variables and alarms away, so its plan is shown first. */
  async function saveWithPlan(fields: ReturnType<typeof fieldsOf>, version?: string) {
    const question = {
      title: aboutTemplates.switchTitle(device.shortname),
      confirmLabel: t.editDevice,
    }
    const outcome = await change(question, (consent) =>
      api.bulk.editDevices({ devices: [{ id, fields: { ...fields, version } }], ...consent }),
    )
    // As a refusal it leaves what is typed in the form.
    if (!outcome) throw new VelinError('invalid', aboutTemplates.calledOff)
  }

  async function save(values: DeviceValues, version?: string): Promise<Done> {
    const fields = fieldsOf(values, isVelin, device)
    const { labels: before = {}, shortname } = device
    const after = fields.labels ?? before
    const uncovered = await relabellingWarnings(api, [{ id, shortname, before, after }])
    if ((fields.template ?? '') === (device.template ?? ''))
      await api.devices.edit({ id, ...fields, version })
    else await saveWithPlan(fields, version)
    const details = [...timeoutWarnings({ ...fields, shortname }), ...uncovered]
    return {
      tone: details.length > 0 ? 'warning' : 'success',
      message: messages.deviceUpdated,
      details,
    }
  }

  return (
    <EditForm
      form={form}
      saved={savedOf(device)}
      reload={() => api.devices.get({ id }).then(savedOf)}
      labels={labels([...deviceRows, ...lineRows, ...timingRows])}
      submitLabel={t.editDevice}
      onSave={save}
    >
      <DeviceInputs form={form} exists />
    </EditForm>
  )
}

export default function EditDevicePage(): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const query = useDevice()
  const isLive = useSupports('deviceStatus.get')
  const hasWhy = useSupports('why.get')
  const hasHistory = useSupports('history.list')
  const [projectId, deviceId] = [useProjectId(), useRouteId('deviceId')]
  const [params, setParams] = useAddress()
  const renaming = useAction()
  // Files that are dragged onto the page need the folded section's drop zone.
  useWindowEvent('dragenter', ({ dataTransfer }) => {
    if (!params.has('files') && dataTransfer?.types.includes('Files')) setParams({ files: 'open' })
  })

  return (
    <ProjectPage
      title={query.data?.shortname ?? t.editDevice}
      description={query.data?.longname}
      width={isLive === false ? 'narrow' : 'normal'}
      actions={
        <>
          <LinkButton
            to={`/project/${projectId}/device/${deviceId}/comfile`}
            icon={IconListCheck}
            variant="default"
          >
            {t.comfileSettings}
          </LinkButton>
          {query.data && <RenameDevice device={query.data.shortname} action={renaming} />}
          {hasHistory && (
            <LinkButton
              to={`/project/history/${projectId}?device=${deviceId}`}
              icon={IconHistory}
              variant="default"
            >
              {t.history}
            </LinkButton>
          )}
          <BackToProject />
        </>
      }
    >
      <ActionAlert action={renaming} />
      <Loaded query={query} errorTitle={messages.deviceInformationError}>
        {(device) => (
          <Grid>
            <Grid.Col span={{ base: 12, lg: isLive ? 6 : 12 }}>
              <Stack>
                <Card title={t.device}>
                  <DeviceForm device={device} />
                </Card>
                {device.template && <DeviceTemplate device={device} />}
                <Section name="files" title={t.uploadNew}>
                  <NewFiles device={device} />
                </Section>
              </Stack>
            </Grid.Col>
            {isLive && (
              <Grid.Col span={{ base: 12, lg: 6 }}>
                <Stack>
                  <DeviceConnection device={device} />
                  {hasWhy && <WhatHappened deviceId={device.id} />}
                  <LiveValueList device={device} />
                </Stack>
              </Grid.Col>
            )}
          </Grid>
        )}
      </Loaded>
    </ProjectPage>
  )
}

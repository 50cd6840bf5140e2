import { Grid, Text, TextInput } from '@mantine/core'
import { type AddedDevice, type FieldErrors, nameKey, VelinError } from '@velin/sdk'
import { baseNameRule, deviceFields } from '@velin/sdk/internal'
import { type ReactNode, useState } from 'react'
import { useCapabilities, useProjectClient } from '../../app/api.ts'
import { BackToProject } from '../../app/BackToProject.tsx'
import { ProjectPage } from '../../app/ProjectPage.tsx'
import { useMessages } from '../../i18n/messages.ts'
import { useAddress } from '../../ui/address.ts'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { Card } from '../../ui/Section.tsx'
import { useFieldWords } from '../fields/words.ts'
import type { Imported } from '../importer/TagImporter.tsx'
import { AddedInstance, type NewInstanceOutcome } from '../templates/AddedInstance.tsx'
import { useTemplates } from '../templates/reads.ts'
import { TemplateInput } from '../templates/TemplateInput.tsx'
import { useTexts as useTemplateTexts } from '../templates/texts.ts'
import { ConfirmVariables } from './ConfirmVariables.tsx'
import { DeviceInputs } from './DeviceInputs.tsx'
import { type DeviceValues, fieldsOf, validateAddForm, valuesOf } from './device-form.ts'
import { useListTexts } from './list-texts.ts'
import { useTexts } from './texts.ts'
import { useSource, VariableSource } from './VariableSource.tsx'

type Added = AddedDevice | NewInstanceOutcome

/** A device from a template has no files to take its shortname from. */
function validate(values: DeviceValues): FieldErrors {
  const shortname = values.template !== '' && baseNameRule(String(values.shortname).trim())
  return { ...validateAddForm(values), ...(shortname && { shortname }) }
}

function AddDeviceForm({ onAdded }: { onAdded(added: Added): void }): ReactNode {
  const aboutTemplates = useTemplateTexts()
  const { label } = useFieldWords()
  const templates = useTemplates()
  const [params] = useAddress()
  const t = useTexts()
  const listed = useListTexts()
  const messages = useMessages()
  const api = useProjectClient()
  const capabilities = useCapabilities()
  const source = useSource()
  const { chosen, isImporting, tagList } = source
  const form = useForm(valuesOf({ template: params.get('template') ?? '' }), validate)
  const template = String(form.values.template)
  const width = tagList && !template ? 12 : 6

  function takeImport({ canBePolled }: Imported): void {
    if (canBePolled && !form.isTouched('kind')) form.setFieldValue('kind', 'tcp')
  }

  async function addInstance(values: DeviceValues): Promise<void> {
    const known = templates.data ?? (await api.templates.list({}))
    const found = known.find(({ name }) => nameKey(name) === nameKey(template))
    if (!found) throw new VelinError('not-found', aboutTemplates.noSuchTemplate(template))
    const shortname = String(values.shortname).trim()
    const device = {
      ...fieldsOf(values, true),
      shortname,
      identificator: values.identificator ?? 0,
    }
    const { ids, plan } = await api.templates.addDevices({
      id: found.id,
      devices: [device],
      yes: true,
    })
    onAdded({ id: ids[0] ?? 0, shortname, template: found.name, plan })
  }

  async function add(values: DeviceValues): Promise<void> {
    const files = await chosen.ready()
    if (!files)
      throw new VelinError('invalid', isImporting ? t.finishImport : messages.selectDeviceFiles)
    const identificator = values.identificator ?? 0
    onAdded(await api.devices.add({ ...fieldsOf(values, !!capabilities), identificator, files }))
  }

  return (
    <ProjectPage title={listed.addDevice} actions={<BackToProject />}>
      <Grid>
        <Grid.Col span={{ base: 12, lg: width }}>
          <Card title={listed.variables}>
            <TemplateInput form={form} />
            {template ? (
              <Text c="dimmed">{aboutTemplates.fromTemplate}</Text>
            ) : (
              <VariableSource source={source} onImport={takeImport} />
            )}
          </Card>
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: width }}>
          <Card title={t.device}>
            <Form
              guard
              form={form}
              submitLabel={listed.addDevice}
              onSubmit={template ? addInstance : add}
            >
              {template && (
                <TextInput
                  withAsterisk
                  label={label(deviceFields.shortname)}
                  {...form.getInputProps('shortname')}
                />
              )}
              <DeviceInputs form={form} />
            </Form>
          </Card>
        </Grid.Col>
      </Grid>
    </ProjectPage>
  )
}

export default function AddDevicePage(): ReactNode {
  const [added, setAdded] = useState<Added>()
  if (added && 'plan' in added)
    return <AddedInstance added={added} onAnother={() => setAdded(undefined)} />
  return added ? <ConfirmVariables added={added} /> : <AddDeviceForm onAdded={setAdded} />
}

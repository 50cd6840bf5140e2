import { Button, TextInput } from '@mantine/core'
import { IconBookmark } from '@tabler/icons-react'
import { useQueryClient } from '@tanstack/react-query'
import { messageOf, nameKey, validatePreset } from '@velin/sdk'
import { type ReactNode, useState } from 'react'
import { useProjectClient } from '../../app/api.ts'
import { useTranslate } from '../../i18n/sentences.ts'
import { useWords } from '../../i18n/words.ts'
import { useAddress } from '../../ui/address.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { useForm } from '../../ui/form-state.ts'
import { useChartTexts } from './chart-texts.ts'

function NameForm({ variables }: { variables: string[] }): ReactNode {
  const t = useChartTexts()
  const words = useWords()
  const translate = useTranslate()
  const { presets, definitions } = useProjectClient()
  const queries = useQueryClient()
  const [, setParams] = useAddress()
  const form = useForm({ name: '' }, validatePreset)

  async function save(values: { name: string }): Promise<void> {
    const all = await definitions.listTrends()
    const codes = new Map(all.map(({ fullVariable, id }) => [nameKey(fullVariable), id]))
    const trendIds = variables.map((variable) => {
      const code = codes.get(nameKey(variable))
      if (code === undefined) throw new Error(t.noTrend(variable))
      return code
    })
    const { id: presetId, name, trends } = await presets.add({ ...values, trendIds })
    // An older server takes them only one by one.
    const lacking = trendIds.filter((code) => !trends.some(({ id }) => id === code))
    try {
      for (const trendId of new Set(lacking)) await presets.addTrend({ presetId, trendId })
    } catch (error) {
      // A preset that lacks some of its trends would pass for whole.
      await presets.remove({ id: presetId }).catch(() => {
        throw new Error(t.halfSaved(name, translate(messageOf(error))))
      })
      throw error
    }
    await queries.invalidateQueries()
    setParams({ preset: String(presetId), trend: null })
  }

  return (
    <Form form={form} refresh={false} submitLabel={words.save} onSubmit={save}>
      <TextInput label={words.name} data-autofocus {...form.getInputProps('name')} />
    </Form>
  )
}

/** Makes a preset of the chart's trends, and then draws that preset. */
export function SaveAsPreset({ variables }: { variables: string[] }): ReactNode {
  const t = useChartTexts()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconBookmark size={16} />}
        onClick={() => setOpen(true)}
      >
        {t.saveAsPreset}
      </Button>
      {isOpen && (
        <Dialog title={t.saveAsPreset} onClose={() => setOpen(false)}>
          <NameForm variables={variables} />
        </Dialog>
      )}
    </>
  )
}

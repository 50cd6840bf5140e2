import { Checkbox, NativeSelect, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core'
import type { TrendImportOptions } from '@velin/sdk'
import type { ReactNode } from 'react'
import { useTexts } from './texts.ts'

interface ReadingFieldsProps {
  options: TrendImportOptions
  disabled: boolean
  onChange(options: TrendImportOptions): void
}

/** What a user says about a file where the file itself leaves a doubt. */
export function ReadingFields({ options, disabled, onChange }: ReadingFieldsProps): ReactNode {
  const t = useTexts()
  const set = (changed: TrendImportOptions): void => onChange({ ...options, ...changed })

  function choice(key: 'dateOrder' | 'doubledHour' | 'decimal', labels: Record<string, string>) {
    const choices = Object.entries(labels).map(([value, label]) => ({ value, label }))
    return (
      <NativeSelect
        label={t[key]}
        disabled={disabled}
        data={[{ value: '', label: t.fromFile }, ...choices]}
        value={options[key] ?? ''}
        onChange={({ currentTarget }) => set({ [key]: currentTarget.value || undefined })}
      />
    )
  }

  return (
    <Stack gap="xs" mt="xs">
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs">
        <TextInput
          label={t.timeZone}
          placeholder={t.zoneHint}
          disabled={disabled}
          value={options.timeZone ?? ''}
          onChange={({ currentTarget }) => set({ timeZone: currentTarget.value || undefined })}
        />
        {choice('doubledHour', t.hours)}
        {choice('dateOrder', t.orders)}
        {choice('decimal', t.marks)}
      </SimpleGrid>
      <Textarea
        label={t.names}
        description={t.namesHint}
        disabled={disabled}
        value={options.as?.join('\n') ?? ''}
        onChange={({ currentTarget }) => set({ as: currentTarget.value.split('\n') })}
      />
      <Checkbox
        label={t.round}
        disabled={disabled}
        checked={options.round ?? false}
        onChange={({ currentTarget }) => set({ round: currentTarget.checked })}
      />
    </Stack>
  )
}

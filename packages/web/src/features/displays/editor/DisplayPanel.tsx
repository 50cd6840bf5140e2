import { Button, Group, SimpleGrid, Stack, Switch, TextInput } from '@mantine/core'
import { IconPhoto } from '@tabler/icons-react'
import { isBackgroundName, nameKey } from '@velin/sdk'
import { type ReactNode, useContext, useState } from 'react'
import { useSupports } from '../../../app/api.ts'
import { useTranslate } from '../../../i18n/sentences.ts'
import { schemeOf } from '../../../renderer/scheme.ts'
import { EditedPattern } from '../../patterns/edited-pattern.ts'
import { BackgroundDialog } from '../backgrounds/BackgroundDialog.tsx'
import { type DraftFields, withFields } from '../model/draft.ts'
import { useBackgrounds } from '../queries.ts'
import { NumberField } from './fields.tsx'
import { useTexts } from './texts.ts'
import type { EditorHandle } from './use-editor.ts'

const numbers = ['width', 'height', 'positionX', 'positionY'] as const

/** The display's own fields. */
export function DisplayPanel({ editor }: { editor: EditorHandle }): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const { fields, source } = editor.draft
  const { scheme: _scheme, ...light } = source
  const { background } = fields
  const images = useBackgrounds().data
  const isServed = useSupports('backgrounds.download')
  const isPattern = useContext(EditedPattern) !== undefined
  const [choosing, setChoosing] = useState(false)

  const set = (change: Partial<DraftFields>): void =>
    editor.edit(withFields(editor.draft, change), { gesture: `field ${Object.keys(change)}` })
  const errorOf = (name: keyof DraftFields): string | undefined =>
    editor.errors[name] && translate(editor.errors[name])
  const text = (name: 'name' | 'title' | 'background') => ({
    size: 'xs',
    label: t.field[name],
    value: fields[name],
    error: errorOf(name),
    onChange: (event: { currentTarget: HTMLInputElement }) =>
      set({ [name]: event.currentTarget.value }),
  })

  function backgroundNote(): string | undefined {
    if (!background || (isPattern && background.includes('{'))) return undefined
    const isAbsent = images?.every(({ name }) => nameKey(name) !== nameKey(background))
    if (isAbsent || !isBackgroundName(background)) return t.noSuchBackground
    return isServed === false ? t.backgroundNotServed : undefined
  }

  return (
    <Stack gap="sm">
      <TextInput required {...text('name')} />
      <TextInput {...text('title')} />
      <Switch
        size="sm"
        label={t.field.active}
        description={t.activeHint}
        checked={fields.active}
        onChange={({ currentTarget }) => set({ active: currentTarget.checked })}
      />
      <Switch
        size="sm"
        label={t.followsScheme}
        description={background ? t.schemeWithBackground : undefined}
        checked={schemeOf(source) === 'auto'}
        onChange={({ currentTarget: { checked } }) =>
          editor.edit({ ...editor.draft, source: checked ? { ...light, scheme: 'auto' } : light })
        }
      />
      <TextInput
        {...text('background')}
        placeholder={t.defaultBackground}
        description={backgroundNote()}
        inputWrapperOrder={['label', 'input', 'description', 'error']}
      />
      <Group mt={-4}>
        <Button
          size="xs"
          variant="default"
          leftSection={<IconPhoto size={15} />}
          onClick={() => setChoosing(true)}
        >
          {t.chooseBackground}
        </Button>
      </Group>
      <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
        {numbers.map((name) => (
          <NumberField
            key={name}
            label={t.field[name]}
            value={fields[name]}
            error={errorOf(name)}
            onChange={(value) => value !== undefined && set({ [name]: value })}
          />
        ))}
      </SimpleGrid>
      {choosing && (
        <BackgroundDialog
          current={background}
          onChoose={(name) => set({ background: name })}
          onClose={() => setChoosing(false)}
        />
      )}
    </Stack>
  )
}

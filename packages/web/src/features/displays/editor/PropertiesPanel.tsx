import { ActionIcon, Checkbox, Group, SimpleGrid, Stack, Text } from '@mantine/core'
import {
  IconAlignCenter,
  IconAlignLeft,
  IconAlignRight,
  IconBold,
  IconItalic,
  type TablerIcon,
} from '@tabler/icons-react'
import { elementRules } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useTranslate } from '../../../i18n/sentences.ts'
import { alignments, defaultFontSize, isOn } from '../../../renderer/element-style.ts'
import { BehaviourFields } from './BehaviourFields.tsx'
import classes from './editor.module.css'
import type { BindingProps } from './element-tool.ts'
import { elementTools } from './element-tools.ts'
import { ColourField, NumberField, TextField } from './fields.tsx'
import { propertiesOf } from './properties.ts'
import { useTexts } from './texts.ts'

const alignIcons = { left: IconAlignLeft, center: IconAlignCenter, right: IconAlignRight }

function Toggle(props: {
  label: string
  icon: TablerIcon
  on: boolean
  onClick(): void
}): ReactNode {
  const { label, icon: Icon, on, onClick } = props
  return (
    <ActionIcon
      size={30}
      variant={on ? 'light' : 'default'}
      aria-label={label}
      title={label}
      aria-pressed={on}
      onClick={onClick}
    >
      <Icon size={16} />
    </ActionIcon>
  )
}

/** The properties of the selected elements. What is set here is set on all of them. */
export function PropertiesPanel(props: Omit<BindingProps, 'properties'>): ReactNode {
  const t = useTexts()
  const translate = useTranslate()
  const { editor } = props
  const [first] = editor.chosen
  if (!first) return <Text c="dimmed">{t.nothingSelected}</Text>
  const properties = propertiesOf(editor, t, translate)
  const { common, set, inputs } = properties
  const { text, number, any } = inputs(t.property)
  const kind = editor.chosen.every((item) => item.kind === first.kind) ? first.kind : undefined
  const rules = kind && elementRules[kind]
  const Fields = kind && elementTools[kind].Fields
  const showsValue = rules?.showsValue ?? true
  const flag = (key: 'fontBold' | 'fontItalic', icon: TablerIcon): ReactNode => {
    const on = isOn(common(key))
    return (
      <Toggle label={t.property[key]} icon={icon} on={on} onClick={() => set({ [key]: !on })} />
    )
  }
  const border = common('border')

  return (
    // The key drops what was half typed for the elements that were selected before.
    <Stack gap="xs" key={`${first.id} ${editor.chosen.length}`}>
      <TextField lines {...text('text')} description={showsValue ? t.textHint : undefined} />
      {Fields && <Fields properties={properties} {...props} />}
      <BehaviourFields properties={properties} {...props} />
      <h2 className={classes.group}>{t.placeAndSize}</h2>
      <SimpleGrid cols={4} spacing={6}>
        <NumberField {...number('positionX')} />
        <NumberField {...number('positionY')} />
        <NumberField {...number('width')} min={1} />
        <NumberField {...number('height')} min={1} />
      </SimpleGrid>
      <h2 className={classes.group}>{t.looks}</h2>
      <SimpleGrid cols={2} spacing={6}>
        <TextField {...text('fontName')} />
        <NumberField placeholder={String(defaultFontSize)} {...number('fontSize')} min={1} />
      </SimpleGrid>
      <Group gap={4} wrap="nowrap">
        {flag('fontBold', IconBold)}
        {flag('fontItalic', IconItalic)}
        {alignments.map((align) => (
          <Toggle
            key={align}
            label={t.textAlign[align]}
            icon={alignIcons[align]}
            on={common('align') === align}
            onClick={() => set({ align: common('align') === align ? undefined : align })}
          />
        ))}
        <Checkbox
          size="xs"
          ml="auto"
          label={t.property.border}
          checked={isOn(border === undefined ? rules?.defaults.border : border)}
          onChange={({ currentTarget }) => set({ border: currentTarget.checked })}
        />
      </Group>
      <SimpleGrid cols={2} spacing={6}>
        <ColourField {...any('frontColor')} />
        <ColourField {...any('backColor')} />
      </SimpleGrid>
      {showsValue && <ColourField {...any('onColor')} />}
    </Stack>
  )
}

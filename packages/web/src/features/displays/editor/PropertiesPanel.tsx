import { ActionIcon, Checkbox, Group, SimpleGrid, Stack, Text } from '@mantine/core'
import {
  IconAlignCenter,
  IconAlignLeft,
  IconAlignRight,
  IconBold,
  IconItalic,
  type TablerIcon,
} from '@tabler/icons-react'
import { elementRules, type ItemKind } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useLanguage } from '../../../i18n/language.ts'
import { useTranslate } from '../../../i18n/sentences.ts'
import { alignments, defaultFontSize, isOn } from '../../../renderer/element-style.ts'
import { BehaviourFields } from './BehaviourFields.tsx'
import classes from './editor.module.css'
import type { BindingProps, SharedProperty } from './element-tool.ts'
import { elementTools } from './element-tools.ts'
import { ColourField, NumberField, TextField } from './fields.tsx'
import type { KindTool } from './kind-tools.ts'
import { kindNamer } from './names.ts'
import { propertiesOf } from './properties.ts'
import { useTexts } from './texts.ts'

const alignIcons = { left: IconAlignLeft, center: IconAlignCenter, right: IconAlignRight }

function Toggle(props: {
  label: string
  icon: TablerIcon
  on?: boolean
  hint?: string
  onClick(): void
}): ReactNode {
  const { label, icon: Icon, on, hint, onClick } = props
  return (
    <ActionIcon
      size={30}
      variant={on ? 'light' : 'default'}
      aria-label={label}
      title={hint ? `${label} (${hint})` : label}
      aria-pressed={on}
      onClick={onClick}
    >
      <Icon size={16} />
    </ActionIcon>
  )
}

/** The properties of the selected elements. What is set here is set on all of them. */
export function PropertiesPanel(
  props: Omit<BindingProps, 'properties'> & { actions: KindTool[] },
): ReactNode {
  const t = useTexts()
  const kindOf = kindNamer(useLanguage())
  const translate = useTranslate()
  const { actions, ...binding } = props
  const { editor } = binding
  const [first] = editor.chosen
  if (!first) return <Text c="dimmed">{t.nothingSelected}</Text>
  const properties = propertiesOf(editor, t, translate)
  const { common, set, inputs } = properties
  const { text, number, any } = inputs(t.property)
  const kind = editor.chosen.every((item) => item.kind === first.kind) ? first.kind : undefined
  const rules = kind && elementRules[kind]
  const Fields = kind && elementTools[kind].Fields
  const hints: Partial<Record<ItemKind, string>> = {
    textBox: t.textHint,
    command: t.valueHint,
    symbol: t.valueHint,
    pipe: t.valueHint,
  }
  const flag = (key: 'fontBold' | 'fontItalic', icon: TablerIcon): ReactNode => {
    const on = isOn(common(key))
    return (
      <Toggle label={t.property[key]} icon={icon} on={on} onClick={() => set({ [key]: !on })} />
    )
  }
  const border = common('border')

  const kinds = [...new Set(editor.chosen.map((item) => item.kind))]
  const has = (name: SharedProperty): boolean =>
    kinds.every((one) => elementTools[one].shared?.includes(name) ?? true)
  const hasLooks = (['font', 'align', 'border', 'frontColor', 'backColor'] as const).some(has)
  const isLocked = editor.chosen.some(({ element }) => element.locked)
  const offered = actions.filter(({ disabled }) => !disabled)

  return (
    // The key drops what was half typed for the elements that were selected before.
    <Stack gap="xs" key={`${first.id} ${editor.chosen.length}`}>
      <Group gap={4}>
        <Text size="sm" fw={600} mr="auto" lh="30px">
          {editor.chosen.length > 1 ? t.elementCount(editor.chosen.length) : kindOf(first)}
        </Text>
        {offered.map(({ label, icon, keys, run }) => (
          <Toggle key={label} label={label} icon={icon} hint={keys[0]} onClick={run} />
        ))}
      </Group>
      {has('text') && <TextField lines {...text('text')} description={kind && hints[kind]} />}
      {Fields && <Fields properties={properties} {...binding} />}
      {has('box') && (
        <>
          <h2 className={classes.group}>{t.placeAndSize}</h2>
          <SimpleGrid cols={4} spacing={6}>
            <NumberField {...number('positionX')} disabled={isLocked} />
            <NumberField {...number('positionY')} disabled={isLocked} />
            <NumberField {...number('width')} min={1} disabled={isLocked} />
            <NumberField {...number('height')} min={1} disabled={isLocked} />
          </SimpleGrid>
        </>
      )}
      <h2 className={classes.group}>{t.behaviour}</h2>
      <BehaviourFields properties={properties} {...binding} />
      {hasLooks && <h2 className={classes.group}>{t.looks}</h2>}
      {has('font') && (
        <SimpleGrid cols={2} spacing={6}>
          <TextField {...text('fontName')} />
          <NumberField placeholder={String(defaultFontSize)} {...number('fontSize')} min={1} />
        </SimpleGrid>
      )}
      <Group gap={4} wrap="nowrap">
        {has('font') && flag('fontBold', IconBold)}
        {has('font') && flag('fontItalic', IconItalic)}
        {(has('align') ? alignments : []).map((align) => (
          <Toggle
            key={align}
            label={t.textAlign[align]}
            icon={alignIcons[align]}
            on={common('align') === align}
            onClick={() => set({ align: common('align') === align ? undefined : align })}
          />
        ))}
        {has('border') && (
          <Checkbox
            size="xs"
            ml="auto"
            label={t.property.border}
            checked={isOn(border === undefined ? rules?.defaults.border : border)}
            onChange={({ currentTarget }) => set({ border: currentTarget.checked })}
          />
        )}
      </Group>
      <SimpleGrid cols={2} spacing={6}>
        {has('frontColor') && <ColourField {...any('frontColor')} />}
        {has('backColor') && <ColourField {...any('backColor')} />}
      </SimpleGrid>
      {kinds.every((one) => 'onColor' in elementRules[one].keys) && (
        <ColourField {...any('onColor')} />
      )}
    </Stack>
  )
}

import { Button, Group, Stack, Text } from '@mantine/core'
import { IconArrowUp, IconPlus, IconX } from '@tabler/icons-react'
import { type ColourRule, elementRules } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { IconButton } from '../../../ui/IconButton.tsx'
import { ExpressionField } from './ExpressionField.tsx'
import type { BindingProps } from './element-tool.ts'
import { useExpressionTexts } from './expression-texts.ts'
import { ColourField } from './fields.tsx'

const firstColour = '#f2c230'

function ColourRules({ editor, properties, devices, missing }: BindingProps): ReactNode {
  const t = useExpressionTexts()
  const isMixed =
    properties.common('colorWhen') === undefined &&
    editor.chosen.some(({ element }) => element.colorWhen?.length)
  const rules = (!isMixed && editor.chosen[0]?.element.colorWhen) || []
  const set = (next: ColourRule[]): void =>
    properties.set({ colorWhen: next.length > 0 ? next : undefined })
  return (
    <>
      {rules.map((rule, index) => {
        const number = index + 1
        const others = rules.toSpliced(index, 1)
        return (
          <Stack key={index} gap={2}>
            <ExpressionField
              label={t.rule(number)}
              value={rule.when}
              devices={devices}
              missing={missing}
              onChange={(when = '') => set(rules.with(index, { ...rule, when }))}
            />
            <Group gap={2} wrap="nowrap" align="end">
              <ColourField
                label={t.colour(number)}
                value={rule.color}
                onChange={(color) => {
                  if (typeof color === 'string') set(rules.with(index, { ...rule, color }))
                }}
              />
              {index > 0 && (
                <IconButton
                  icon={IconArrowUp}
                  label={t.raiseRule(number)}
                  onClick={() => set(others.toSpliced(index - 1, 0, rule))}
                />
              )}
              <IconButton icon={IconX} label={t.removeRule(number)} onClick={() => set(others)} />
            </Group>
          </Stack>
        )
      })}
      {rules.length > 1 && (
        <Text size="xs" c="dimmed">
          {t.firstWins}
        </Text>
      )}
      <Button
        size="compact-xs"
        variant="subtle"
        justify="start"
        leftSection={<IconPlus size={14} />}
        onClick={() => set([...rules, { when: '', color: firstColour }])}
      >
        {isMixed ? t.replaceRules : t.addRule}
      </Button>
    </>
  )
}

/** When an element of any kind is shown, and which colour it takes. */
export function ConditionFields(props: BindingProps): ReactNode {
  const { editor, properties, devices, missing } = props
  const t = useExpressionTexts()
  const visibleWhen = properties.inputs(t.property).text('visibleWhen')
  const hidesCommand =
    visibleWhen.value && editor.chosen.some(({ kind }) => elementRules[kind].offers)
  return (
    <>
      <ExpressionField
        placeholder={t.always}
        {...visibleWhen}
        description={hidesCommand ? t.noAccessControl : undefined}
        devices={devices}
        missing={missing}
      />
      <ColourRules {...props} />
    </>
  )
}

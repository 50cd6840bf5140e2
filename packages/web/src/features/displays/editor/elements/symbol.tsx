import { NativeSelect, SimpleGrid, Text } from '@mantine/core'
import {
  IconEngine,
  IconFlipHorizontal,
  IconFlipVertical,
  IconRotate,
  IconRotateClockwise,
} from '@tabler/icons-react'
import {
  closestName,
  isSymbolName,
  type Language,
  type SymbolName,
  symbolFamilies,
  symbolNames,
  symbolTable,
} from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { useLanguage } from '../../../../i18n/language.ts'
import { familyLabels, symbolLabel, symbolWords } from '../../../../renderer/symbols/names.ts'
import { SymbolPicture } from '../../../../renderer/symbols/SymbolPicture.tsx'
import { isTurnable, replaceSymbols, type Turn, turnSymbols } from '../../model/turn.ts'
import { RangeFields, VariableField } from '../BindingFields.tsx'
import { ExpressionField } from '../ExpressionField.tsx'
import type { BindingProps, ElementTool, KindAction, Variant } from '../element-tool.ts'
import { NumberField, TextField } from '../fields.tsx'
import { useTexts } from './symbol-texts.ts'

function SymbolField({ editor, properties }: BindingProps): ReactNode {
  const t = useTexts()
  const language = useLanguage()
  const { label, value = '', placeholder } = properties.inputs(t.property).text('symbol')
  const families = symbolFamilies.map((family) => ({
    group: familyLabels[language][family],
    items: symbolNames
      .filter((name) => symbolTable[name].family === family)
      .map((name) => ({ value: name, label: symbolLabel(name, language) })),
  }))
  const isKnown = isSymbolName(value)
  const other = { value, label: placeholder ?? value, disabled: true }
  const nearest = closestName(value, symbolNames)
  const meant = isSymbolName(nearest) ? symbolLabel(nearest, language) : undefined
  return (
    <NativeSelect
      size="xs"
      label={label}
      data={isKnown ? families : [other, ...families]}
      value={value}
      error={value && !isKnown && t.noSuchSymbol(value, meant)}
      onChange={({ target: { value: name } }) =>
        isSymbolName(name) && editor.edit(replaceSymbols(editor.draft, editor.selection, name))
      }
    />
  )
}

function Fields(props: BindingProps): ReactNode {
  const t = useTexts()
  const { common, inputs } = props.properties
  const { text, number } = inputs(t.property)
  const name = common('symbol')
  const reads = isSymbolName(name) ? symbolTable[name].reads : undefined
  const isNumber = reads !== undefined && reads !== 'state' && Boolean(common('variable'))
  const names = { devices: props.devices, missing: props.missing }
  const caption = text('caption')
  return (
    <>
      <SimpleGrid cols={2} spacing={6}>
        <SymbolField {...props} />
        <NativeSelect
          size="xs"
          label={caption.label}
          data={Object.entries(t.sides).map(([value, label]) => ({ value, label }))}
          value={caption.value ?? ''}
          onChange={({ target: { value } }) => caption.onChange(value || undefined)}
        />
      </SimpleGrid>
      {name === 'sensor' && <TextField placeholder="PT" {...text('letters')} />}
      <VariableField {...props} />
      {reads && (
        <Text size="xs" c="dimmed" mt={-4}>
          {t.reads[reads]}
        </Text>
      )}
      {isNumber && reads !== 'reading' && <RangeFields {...props} />}
      {isNumber && (
        <SimpleGrid cols={2} spacing={6}>
          <NumberField {...number('decimals')} min={0} max={20} />
          <TextField {...text('unit')} />
        </SimpleGrid>
      )}
      {(reads !== 'level' || common('runningWhen') !== undefined) && (
        <ExpressionField {...names} {...text('runningWhen')} description={t.runningHint} />
      )}
      <ExpressionField {...names} {...text('faultWhen')} />
    </>
  )
}

function freshSymbol(name: SymbolName): Variant['element'] {
  const { width, height } = symbolTable[name]
  return { symbol: name, width, height }
}

function variants(language: Language): Variant[] {
  return symbolNames.map((name) => ({
    name: symbolLabel(name, language),
    section: familyLabels[language][symbolTable[name].family],
    words: symbolWords(name),
    picture: <SymbolPicture name={name} />,
    element: freshSymbol(name),
  }))
}

function action(
  turn: Turn,
  key: string,
  icon: KindAction['icon'],
  labels: KindAction['labels'],
): KindAction {
  return {
    key,
    icon,
    labels,
    suits: (chosen) => chosen.some(isTurnable),
    run: (draft, selection) => ({ draft: turnSymbols(draft, selection, turn) }),
  }
}

export const symbol: ElementTool = {
  icon: IconEngine,
  key: 'Y',
  labels: {
    en: { name: 'Symbol', add: 'Add a symbol' },
    cs: { name: 'Symbol', add: 'Přidat symbol' },
  },
  fresh: () => freshSymbol('pump'),
  Fields,
  shared: ['text', 'box', 'font', 'frontColor', 'backColor'],
  variants,
  actions: [
    action('anticlockwise', 'Shift+O', IconRotate, { en: 'Turn left', cs: 'Otočit doleva' }),
    action('clockwise', 'O', IconRotateClockwise, { en: 'Turn right', cs: 'Otočit doprava' }),
    action('leftRight', 'H', IconFlipHorizontal, {
      en: 'Flip left to right',
      cs: 'Převrátit vodorovně',
    }),
    action('upDown', 'V', IconFlipVertical, { en: 'Flip top to bottom', cs: 'Převrátit svisle' }),
  ],
}

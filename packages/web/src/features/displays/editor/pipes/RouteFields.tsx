import { Checkbox, Group, NativeSelect, SimpleGrid } from '@mantine/core'
import {
  type EndedItem,
  type EndName,
  endNames,
  freedEnd,
  hasEnds,
  mostThickness,
  sides,
} from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { withEnd, withFlows } from '../../model/pipes-edit.ts'
import type { BindingProps } from '../element-tool.ts'
import { NumberField } from '../fields.tsx'
import type { EditorHandle } from '../use-editor.ts'
import { useTexts } from './texts.ts'

/** How one end is attached, for those who do not drag it. */
function EndField(props: { editor: EditorHandle; item: EndedItem; name: EndName }): ReactNode {
  const t = useTexts()
  const { editor, item, name } = props
  const { element, side } = item.element[name] ?? {}
  const target = editor.draft.items.find(({ id }) => id === element && id !== item.id)
  const onBox = [
    { value: 'any', label: t.anySide },
    ...sides.map((value) => ({ value, label: t.sides[value] })),
  ]
  const attached = !target ? [] : target.route ? [{ value: 'any', label: t.tee }] : onBox
  const isLost = element !== undefined && !target
  const lost = isLost ? [{ value: 'lost', label: element }] : []

  function choose(value: string): void {
    const chosen = sides.find((one) => one === value)
    const end =
      value === 'loose' ? freedEnd(item, name) : { element, ...(chosen && { side: chosen }) }
    editor.edit(withFlows(editor.draft, withEnd(editor.draft, item.id, name, end)))
  }

  return (
    <NativeSelect
      size="xs"
      label={t.ends[name]}
      data={[...lost, ...attached, { value: 'loose', label: t.loose }]}
      value={isLost ? 'lost' : !target ? 'loose' : (!target.route && side) || 'any'}
      error={isLost && t.lost}
      disabled={element === undefined || item.element.locked}
      onChange={({ target: { value } }) => choose(value)}
    />
  )
}

/** The fields that pipes and lines share. */
export function RouteFields(
  props: BindingProps & { flags: readonly ('dashed' | 'arrow')[]; thickness: number },
): ReactNode {
  const t = useTexts()
  const { editor, properties, flags, thickness } = props
  const [item, second] = editor.chosen
  return (
    <SimpleGrid cols={2} spacing={6}>
      {item &&
        !second &&
        hasEnds(item) &&
        endNames.map((name) => <EndField key={name} {...{ editor, item, name }} />)}
      <NumberField
        placeholder={String(thickness)}
        {...properties.inputs(t.property).number('thickness')}
        min={1}
        max={mostThickness}
      />
      <Group gap={6} align="end" pb={6}>
        {flags.map((flag) => (
          <Checkbox
            key={flag}
            size="xs"
            label={t.property[flag]}
            checked={properties.common(flag) === true}
            onChange={({ target }) => properties.set({ [flag]: target.checked || undefined })}
          />
        ))}
      </Group>
    </SimpleGrid>
  )
}

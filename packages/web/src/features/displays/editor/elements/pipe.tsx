import { IconRoute2 } from '@tabler/icons-react'
import { usualThickness } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import { VariableField } from '../BindingFields.tsx'
import { ExpressionField } from '../ExpressionField.tsx'
import type { BindingProps, ElementTool } from '../element-tool.ts'
import { routeActions } from '../pipes/actions.ts'
import { drawingWithTool } from '../pipes/gestures.ts'
import { PipeHandles } from '../pipes/PipeHandles.tsx'
import { RouteFields } from '../pipes/RouteFields.tsx'
import { useTexts } from '../pipes/texts.ts'

function Fields(props: BindingProps): ReactNode {
  const t = useTexts()
  const { properties, devices, missing } = props
  return (
    <>
      <VariableField {...props} />
      <ExpressionField
        {...properties.inputs(t.property).text('flowWhen')}
        description={t.flowHint}
        devices={devices}
        missing={missing}
      />
      <RouteFields {...props} flags={['arrow']} thickness={usualThickness.pipe} />
    </>
  )
}

export const pipe: ElementTool = {
  icon: IconRoute2,
  key: 'I',
  labels: {
    en: { name: 'Pipe', add: 'Add a pipe' },
    cs: { name: 'Potrubí', add: 'Přidat potrubí' },
  },
  fresh: () => ({}),
  Fields,
  shared: ['text', 'font', 'frontColor', 'backColor'],
  actions: routeActions,
  Overlay: PipeHandles,
  draw: drawingWithTool('pipe'),
}

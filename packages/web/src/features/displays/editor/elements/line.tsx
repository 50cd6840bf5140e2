import { IconLine } from '@tabler/icons-react'
import { usualThickness } from '@velin/sdk/internal'
import type { ElementTool } from '../element-tool.ts'
import { drawingWithTool } from '../pipes/gestures.ts'
import { RouteFields } from '../pipes/RouteFields.tsx'

export const line: ElementTool = {
  icon: IconLine,
  key: 'L',
  labels: {
    en: { name: 'Line', add: 'Add a line' },
    cs: { name: 'Čára', add: 'Přidat čáru' },
  },
  fresh: () => ({}),
  Fields: (props) => (
    <RouteFields {...props} flags={['dashed', 'arrow']} thickness={usualThickness.line} />
  ),
  shared: ['text', 'font', 'frontColor'],
  draw: drawingWithTool('line'),
}

import { IconRuler2 } from '@tabler/icons-react'
import type { ElementTool } from '../element-tool.ts'
import { GaugeFields, gaugeProperties } from '../GaugeFields.tsx'

export const bar: ElementTool = {
  icon: IconRuler2,
  key: 'U',
  labels: {
    en: { name: 'Bar', add: 'Add a bar' },
    cs: { name: 'Sloupec', add: 'Přidat sloupec' },
  },
  fresh: () => ({}),
  shared: gaugeProperties,
  Fields: GaugeFields,
}

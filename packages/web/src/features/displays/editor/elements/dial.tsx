import { IconGauge } from '@tabler/icons-react'
import type { ElementTool } from '../element-tool.ts'
import { GaugeFields, gaugeProperties } from '../GaugeFields.tsx'

export const dial: ElementTool = {
  icon: IconGauge,
  key: 'D',
  labels: {
    en: { name: 'Dial', add: 'Add a dial' },
    cs: { name: 'Ciferník', add: 'Přidat ciferník' },
  },
  fresh: () => ({}),
  shared: gaugeProperties,
  Fields: GaugeFields,
}

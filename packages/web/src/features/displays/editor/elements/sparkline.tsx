import { IconActivity } from '@tabler/icons-react'
import type { ElementTool } from '../element-tool.ts'
import { GaugeFields, gaugeProperties } from '../GaugeFields.tsx'

export const sparkline: ElementTool = {
  icon: IconActivity,
  key: 'K',
  labels: {
    en: { name: 'Sparkline', add: 'Add a sparkline' },
    cs: { name: 'Minigraf', add: 'Přidat minigraf' },
  },
  fresh: () => ({}),
  shared: gaugeProperties,
  Fields: (props) => <GaugeFields {...props} hasTrend />,
}

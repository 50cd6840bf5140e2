import { IconArrowsExchange, IconPlugConnected, IconRouteOff } from '@tabler/icons-react'
import { hasEnds } from '@velin/sdk/internal'
import { connect, connectable, resetRoutes, reverse, withFlows } from '../../model/pipes-edit.ts'
import type { KindAction } from '../element-tool.ts'

/** What can be done to pipes and lines, and to the elements that a pipe is to join. */
export const routeActions: readonly KindAction[] = [
  {
    icon: IconPlugConnected,
    labels: { en: 'Join with a pipe', cs: 'Spojit potrubím' },
    key: 'J',
    suits: (chosen) => connectable(chosen).length > 1,
    run: connect,
  },
  {
    icon: IconRouteOff,
    labels: { en: 'Reset the route', cs: 'Obnovit trasu' },
    key: 'Shift+J',
    suits: (chosen) => chosen.some(hasEnds),
    run: (draft, ids) => ({ draft: resetRoutes(draft, ids) }),
  },
  {
    icon: IconArrowsExchange,
    labels: { en: 'Reverse the direction', cs: 'Obrátit směr' },
    key: 'X',
    suits: (chosen) => chosen.some(hasEnds),
    run: (draft, ids) => ({ draft: withFlows(draft, reverse(draft, ids)) }),
  },
]

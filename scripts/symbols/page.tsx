/// <reference types="vite/client" />
// Draws one scene with the console's own renderer, and no server.
import { type ActiveAlarm, nameKey } from '@velin/sdk'
import { itemsOf } from '@velin/sdk/internal'
import { createRoot } from 'react-dom/client'
import { Canvas } from '../../packages/web/src/renderer/Canvas.tsx'
import { alarmsByVariable } from '../../packages/web/src/renderer/condition.ts'
import { schemeOf } from '../../packages/web/src/renderer/scheme.ts'
import { Providers } from '../../packages/web/src/ui/Providers.tsx'
import type { Scene } from './scene.ts'

const root = createRoot(document.body.appendChild(document.createElement('main')))

function drawScene({ size, elements, values, alarms }: Scene): void {
  const plant = {
    values: new Map(values.map((value) => [nameKey(value.variable), value])),
    // The renderer reads no more of an alarm than a scene gives.
    alarms: alarmsByVariable(alarms as ActiveAlarm[]),
  }
  root.render(
    <Providers>
      <Canvas
        size={size}
        items={itemsOf(elements)}
        scale={1}
        scheme={schemeOf(elements)}
        plant={plant}
      />
    </Providers>,
  )
}

Object.assign(window, { drawScene })

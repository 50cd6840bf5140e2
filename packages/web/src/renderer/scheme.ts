import { useComputedColorScheme } from '@mantine/core'
import type { DisplayElements } from '@velin/sdk'
import { createContext, useContext } from 'react'

/** With `auto` a canvas follows the viewer's light or dark. Without it, it is light for everyone. */
export type Scheme = 'auto' | undefined

export const schemeOf = ({ scheme }: DisplayElements): Scheme =>
  scheme === 'auto' ? scheme : undefined

export const CanvasScheme = createContext<Scheme>(undefined)

/** For what is painted by a script, and so cannot use the canvas's CSS variables. */
export function useIsCanvasDark(): boolean {
  const viewer = useComputedColorScheme('light', { getInitialValueInEffect: false })
  return useContext(CanvasScheme) === 'auto' && viewer === 'dark'
}

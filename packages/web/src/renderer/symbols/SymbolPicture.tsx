import { type SymbolName, symbolTable } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import classes from '../renderer.module.css'

/** A symbol with no state, fitted into a square of `size` pixels, for use outside a canvas. */
export function SymbolPicture({ name, size = 36 }: { name: SymbolName; size?: number }): ReactNode {
  const { width, height } = symbolTable[name]
  return (
    <svg
      className={classes.colours}
      width={size}
      height={size}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden
    >
      <rect width={width} height={height} rx={8} fill="var(--body)" />
    </svg>
  )
}

import { type SymbolName, symbolTable } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import canvas from '../renderer.module.css'
import { SymbolFigure } from './SymbolFigure.tsx'
import classes from './symbols.module.css'

const halfFull = { height: 0.55, limits: [] }

/** A symbol with no state, fitted into a square of `size` pixels, for use outside a canvas. */
export function SymbolPicture({ name, size = 36 }: { name: SymbolName; size?: number }): ReactNode {
  const { width, height } = symbolTable[name]
  const scale = size / Math.max(width, height)
  return (
    <span className={`${canvas.colours} ${classes.picture}`} style={{ width: size, height: size }}>
      <SymbolFigure
        name={name}
        width={width * scale}
        height={height * scale}
        state="plain"
        contents={halfFull}
        letters="PT"
      />
    </span>
  )
}

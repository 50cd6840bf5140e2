import { type Size, type SymbolName, symbolTable } from '@velin/sdk/internal'
import type { ReactNode } from 'react'
import type { Style } from '../element-style.ts'
import { figures } from './figures.ts'
import { type Contents, Level } from './Level.tsx'
import type { Part, State } from './parts.ts'
import classes from './symbols.module.css'
import { isSideways, type Pose, posedBox, quartersOf, transformsOf } from './turn.ts'

interface SymbolFigureProps extends Size, Pose {
  name: SymbolName
  state: State
  position?: number
  contents?: Contents
  letters?: string
}

/** In pixels. It grows more slowly than a symbol does, so that large and small ones go together. */
const strokeAt = (scale: number): number => 1.5 * Math.min(Math.max(Math.sqrt(scale), 0.65), 2)

/** A symbol's drawing. It keeps its proportions, and its nozzles or its walls take up the rest. */
export function SymbolFigure(props: SymbolFigureProps): ReactNode {
  const { name, width, height, state, position, contents, letters } = props
  if (!(width > 0 && height > 0)) return null
  const natural = symbolTable[name]
  // A meter is its reading, which has to stay level.
  const pose = name === 'meter' ? {} : props
  const [along, aside] = isSideways(pose) ? [height, width] : [width, height]
  const scale = Math.min(along / natural.width, aside / natural.height)
  const sheet = {
    x: along / scale / 2,
    y: aside / scale / 2,
    isUpright: quartersOf(pose) === 0,
    state,
    position,
  }
  const parts = figures[name](sheet).filter((part) => part !== false)
  const { posed, upright } = transformsOf(pose)
  const [wide, high] = [width / scale, height / scale]
  const style: Style = { '--stroke': strokeAt(scale) / scale }

  function draw({ paint, path, at, holds, tapers }: Part, index: number): ReactNode {
    const transform = at ? `${posed ?? ''}translate(${at.join(' ')})${upright}` : posed
    if (!holds || !contents) {
      return <path key={index} className={classes[paint]} d={path} transform={transform} />
    }
    return (
      <g key={index}>
        <path className={classes.inside} d={path} transform={posed} />
        <Level
          {...contents}
          tapers={tapers}
          path={path}
          transform={posed}
          box={posedBox(holds, props)}
          pixel={1 / scale}
        />
        <path className={classes.wall} d={path} transform={posed} />
      </g>
    )
  }

  const bubble = posedBox({ x: 0, y: -10, width: 0, height: 0 }, props)
  return (
    <svg
      className={classes.figure}
      style={style}
      width={width}
      height={height}
      viewBox={`${-wide / 2} ${-high / 2} ${wide} ${high}`}
      data-state={state}
      aria-hidden
    >
      {parts.map(draw)}
      {name === 'sensor' && (
        <text
          className={classes.letters}
          x={bubble.x}
          y={bubble.y}
          fontSize={Math.min(15, 48 / (letters?.length || 1))}
        >
          {letters || '~'}
        </text>
      )}
    </svg>
  )
}

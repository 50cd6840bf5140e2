import type { Box } from '@velin/sdk/internal'
import { type ReactNode, useId } from 'react'
import classes from './symbols.module.css'

/** What a vessel shows of its contents. Heights run from 0 at its bottom to 1 at its top. */
export interface Contents {
  /** Undefined where there is no value to draw. */
  height?: number
  /** Whether that is only the last known height. */
  isStale?: boolean
  limits: { label: string; height: number }[]
}

interface LevelProps extends Contents {
  /** The inside of the vessel, with the transform that poses it, and its box when posed. */
  path: string
  transform?: string
  box: Box
  tapers?: boolean
  /** The length of a pixel of the display. */
  pixel: number
}

/** Labels that are closer than this, in pixels, would overlap. */
const labelHeight = 10

/** A vessel's liquid and limits. They stay level however it is turned. */
export function Level(props: LevelProps): ReactNode {
  const { path, transform, box, tapers, pixel, height, isStale, limits } = props
  const id = useId()
  const yOf = (fraction: number): number => box.y + box.height * (1 - fraction)
  const across = (fraction: number): string => `M${box.x} ${yOf(fraction)}h${box.width}`
  const labelled = limits.filter((limit, index) =>
    limits
      .slice(0, index)
      .every((other) => Math.abs(yOf(other.height) - yOf(limit.height)) >= labelHeight * pixel),
  )
  return (
    <>
      <clipPath id={id}>
        <path d={path} transform={transform} />
      </clipPath>
      <g clipPath={`url(#${id})`}>
        {height !== undefined && !isStale && (
          <rect
            className={classes.liquid}
            {...box}
            y={yOf(height)}
            height={box.height * height}
            data-level={height}
          />
        )}
        {limits.length > 0 && (
          <path
            className={classes.limit}
            d={limits.map((limit) => across(limit.height)).join('')}
          />
        )}
        {height !== undefined && <path className={classes.surface} d={across(height)} />}
      </g>
      {labelled.map(({ label, height: at }) => (
        <text
          key={label}
          className={classes.limitLabel}
          x={tapers ? 0 : box.x + box.width - 4 * pixel}
          textAnchor={tapers ? 'middle' : 'end'}
          y={Math.max(yOf(at) - 2 * pixel, box.y + labelHeight * pixel)}
          fontSize={9 * pixel}
        >
          {label}
        </text>
      ))}
    </>
  )
}

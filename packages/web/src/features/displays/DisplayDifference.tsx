import { useElementSize } from '@mantine/hooks'
import type { DisplayElements, DisplayFields } from '@velin/sdk'
import { type Box, boxOf, type Item, itemDifference, itemsOf } from '@velin/sdk/internal'
import { type ReactNode, useId, useMemo } from 'react'
import { defineTexts } from '../../i18n/texts.ts'
import { Canvas } from '../../renderer/Canvas.tsx'
import { canvasSize, scaleToFit } from '../../renderer/geometry.ts'
import { schemeOf } from '../../renderer/scheme.ts'
import classes from './DisplayDifference.module.css'
import { useBackground } from './queries.ts'

const useTexts = defineTexts({
  en: {
    sides: ['Before', 'After'],
    changes: {
      added: 'Added',
      removed: 'Removed',
      changed: 'Changed',
      restacked: 'Moved in the order',
    },
  },
  cs: {
    sides: ['Před změnou', 'Po změně'],
    changes: {
      added: 'Přidáno',
      removed: 'Odebráno',
      changed: 'Změněno',
      restacked: 'Přesunuto v pořadí',
    },
  },
})

const signs = { added: '+', removed: '−', changed: '~', restacked: '↕' }
const changes = ['added', 'removed', 'changed', 'restacked'] as const

type Change = (typeof changes)[number]
type Marked = Record<Change, readonly Item[]>
type Drawn = Pick<DisplayFields, 'width' | 'height' | 'background'> & { elements: DisplayElements }

/** In pixels of the screen. */
const [tallest, margin] = [420, 3]

function Marks({ marked, scale }: { marked: Marked; scale: number }): ReactNode {
  const mask = useId()
  const frames = changes.flatMap((change) =>
    marked[change].map((item) => {
      const { x, y, width, height } = boxOf(item)
      const box: Box = {
        x: x * scale - margin,
        y: y * scale - margin,
        width: Math.abs(width) * scale + 2 * margin,
        height: Math.abs(height) * scale + 2 * margin,
      }
      return { key: `${change} ${item.id}`, change, box }
    }),
  )
  return (
    <svg className={classes.marks} aria-hidden="true">
      <mask id={mask}>
        <rect width="100%" height="100%" fill="white" />
        {frames.map(({ key, box }) => (
          <rect key={key} {...box} />
        ))}
      </mask>
      {frames.length > 0 && (
        <rect className={classes.veil} width="100%" height="100%" mask={`url(#${mask})`} />
      )}
      {frames.map(({ key, change, box }) => {
        // An element may be both changed and restacked.
        const x = change === 'restacked' ? box.x + box.width : box.x
        return (
          <g key={key} data-change={change}>
            <rect {...box} rx={3} />
            <circle cx={x} cy={box.y} r={7} />
            <text x={x} y={box.y}>
              {signs[change]}
            </text>
          </g>
        )
      })}
    </svg>
  )
}

interface SideProps {
  caption: string | undefined
  display: Drawn
  items: readonly Item[]
  marked: Marked
}

function Side({ caption, display, items, marked }: SideProps): ReactNode {
  const { ref, width } = useElementSize<HTMLElement>()
  const background = useBackground(display.background)
  const size = canvasSize(display)
  const scale = scaleToFit(size, { width, height: tallest })
  return (
    <figure ref={ref} className={classes.side}>
      <figcaption>{caption}</figcaption>
      <div inert>
        {scale > 0 && (
          <Canvas
            {...{ size, items, scale, background }}
            scheme={schemeOf(display.elements)}
            designing
          >
            <Marks marked={marked} scale={scale} />
          </Canvas>
        )}
      </div>
    </figure>
  )
}

const nothing: Marked = { added: [], removed: [], changed: [], restacked: [] }

function marksOf(before: Item[], after: Item[]): [Marked, Marked] {
  const { added, removed, changed, restacked } = itemDifference(before, after)
  return [
    { ...nothing, removed, changed: changed.map((one) => one.before) },
    { ...nothing, added, restacked, changed: changed.map((one) => one.after) },
  ]
}

interface DisplayDifferenceProps {
  before: Drawn | null
  after: Drawn | null
  /** In place of Before and After. */
  captions?: [string, string]
}

/** Two versions of a display side by side, with what differs framed and the rest faded. */
export default function DisplayDifference(props: DisplayDifferenceProps): ReactNode {
  const t = useTexts()
  const { before, after, captions = t.sides } = props
  const [old, fresh] = [before?.elements, after?.elements]
  const { items, marks } = useMemo(() => {
    const items = [itemsOf(old ?? {}), itemsOf(fresh ?? {})] as const
    return { items, marks: old && fresh ? marksOf(...items) : ([nothing, nothing] as const) }
  }, [old, fresh])
  const counts = changes
    .map((change) => ({ change, count: marks[change === 'removed' ? 0 : 1][change].length }))
    .filter(({ count }) => count > 0)
  return (
    <>
      <div className={classes.sides}>
        {before && (
          <Side caption={captions[0]} display={before} items={items[0]} marked={marks[0]} />
        )}
        {after && <Side caption={captions[1]} display={after} items={items[1]} marked={marks[1]} />}
      </div>
      {counts.length > 0 && (
        <ul className={classes.legend}>
          {counts.map(({ change, count }) => (
            <li key={change} data-change={change}>
              <b aria-hidden>{signs[change]}</b>
              {t.changes[change]}: {count}
            </li>
          ))}
        </ul>
      )}
    </>
  )
}

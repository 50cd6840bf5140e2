import type { DisplayElement } from '@velin/sdk'
import type { Item } from '@velin/sdk/internal'
import { elementRules, type Size } from '@velin/sdk/internal'
import { type CSSProperties, type HTMLAttributes, memo, type ReactNode } from 'react'
import { useLanguage } from '../i18n/language.ts'
import { conditionOf, isUnbound, isUntouched, type Plant } from './condition.ts'
import type { TrendSource } from './drawing.ts'
import { ElementView } from './ElementView.tsx'
import classes from './renderer.module.css'
import { CanvasScheme, type Scheme } from './scheme.ts'
import { marksInWords, useTexts } from './texts.ts'

export interface CanvasProps {
  size: Size
  items: readonly Item[]
  scale: number
  /** The image's URL. Without one, the background is the default. */
  background?: string
  scheme?: Scheme
  plant?: Plant
  trends?: TrendSource
  designing?: boolean
  /** Makes commands buttons. Keep it the same function between renders. */
  onCommand?(element: DisplayElement): void
  /** More attributes of an element's outermost tag. Keep it the same function between renders. */
  attributesOf?(item: Item): HTMLAttributes<HTMLElement> | undefined
  /** Lies over the canvas, unscaled. */
  children?: ReactNode
}

/** Under this scale a chart's own text would crowd out its lines, so it shrinks with the canvas. */
const smallestUnscaledChart = 0.75

/** Elements are drawn in layers of this many. A drag then redraws one layer, however many there are. */
const layerSize = 100

type LayerProps = Pick<
  CanvasProps,
  'items' | 'plant' | 'trends' | 'designing' | 'onCommand' | 'attributesOf'
>

/** Whether nothing has changed that these elements read. */
function isSamePlant(
  { plant: a }: LayerProps,
  { plant: b, items, designing }: LayerProps,
): boolean {
  if (a === b) return true
  if (!a || !b || !a.values !== !b.values) return false
  return items.every((item) => isUntouched(item, a, b, designing))
}

function isSameLayer(a: LayerProps, b: LayerProps): boolean {
  const others = ['trends', 'designing', 'onCommand', 'attributesOf'] as const
  return (
    others.every((name) => a[name] === b[name]) &&
    a.items.length === b.items.length &&
    a.items.every((item, index) => item === b.items[index]) &&
    isSamePlant(a, b)
  )
}

const Layer = memo(function Layer(props: LayerProps): ReactNode {
  const { items, plant = {}, trends, designing = false, onCommand, attributesOf } = props
  const t = useTexts()
  const locale = useLanguage()

  const awaitsValues = props.plant && !plant.values && !designing

  function draw(item: Item): ReactNode {
    const condition = conditionOf(item, plant, designing)
    if (condition.hidden) return null
    // Or a warning would pass for true in the moment before the first values come.
    if (awaitsValues && item.element.visibleWhen?.trim()) condition.doubt ??= 'unknown'
    const isOffered =
      elementRules[item.kind].offers && item.element.variable && !isUnbound(item, plant)
    return (
      <ElementView
        key={item.id}
        item={item}
        {...condition}
        locale={locale}
        spoken={[condition.alarm && t.alarm, ...marksInWords(condition, t)]
          .filter(Boolean)
          .join(', ')}
        designing={designing}
        trends={trends}
        onCommand={isOffered ? onCommand : undefined}
        attributesOf={attributesOf}
      />
    )
  }

  return <div className={classes.layer}>{items.map(draw)}</div>
}, isSameLayer)

/** Draws a display. The editor, the console's view and the runner all use it. */
export function Canvas(props: CanvasProps): ReactNode {
  const { size, items, scale, background, scheme: wanted, children, ...shared } = props
  // An image does not darken, so what is drawn on it must not either.
  const scheme = background ? undefined : wanted
  const style: CSSProperties & { '--chart-scale': number } = {
    ...size,
    transform: `scale(${scale})`,
    backgroundImage: background && `url("${background}")`,
    '--chart-scale': scale < smallestUnscaledChart ? 1 : scale,
  }
  const starts = Array.from(
    { length: Math.ceil(items.length / layerSize) },
    (_, n) => n * layerSize,
  )
  return (
    <div
      className={classes.frame}
      style={{ width: size.width * scale, height: size.height * scale }}
    >
      <div className={classes.canvas} style={style} data-canvas data-scheme={scheme}>
        <CanvasScheme value={scheme}>
          {starts.map((start) => (
            <Layer key={start} items={items.slice(start, start + layerSize)} {...shared} />
          ))}
        </CanvasScheme>
      </div>
      {children}
    </div>
  )
}

/** The id of the element in which an event happened. */
export function idAt(target: EventTarget | null): string | undefined {
  const id = target instanceof Element && target.closest('[data-key]')?.getAttribute('data-key')
  return id || undefined
}

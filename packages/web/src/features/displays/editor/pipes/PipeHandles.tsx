import {
  boxOf,
  distance,
  type EndedItem,
  endNames,
  hasEnds,
  type Item,
  outwards,
  type Point,
  pointOnSide,
  portsOf,
  segmentsOf,
} from '@velin/sdk/internal'
import type { CSSProperties, ReactNode } from 'react'
import type { OverlayProps } from '../element-tool.ts'
import { drawing, movingEnd, movingSegment } from './gestures.ts'
import classes from './pipes.module.css'
import { useTexts } from './texts.ts'

/** A shorter piece, on the screen, has no room for a grip between those of its ends. */
const shortestGripped = 36

const placed = ({ x, y }: Point, scale: number): CSSProperties => ({
  left: x * scale,
  top: y * scale,
})

/** The ports of a symbol, from which a pipe is drawn. They lie beyond its resizing handles. */
function Ports({ item, editor, view, gestures }: OverlayProps & { item: Item }): ReactNode {
  const t = useTexts()
  return portsOf(item).map((side) => {
    const { x, y } = outwards[side]
    const from = { element: item.id, side }
    return (
      <div
        key={side}
        className={classes.port}
        title={t.port}
        data-port={side}
        style={{
          ...placed(pointOnSide(boxOf(item), side), view.scale),
          translate: `calc(${x} * var(--away)) calc(${y} * var(--away))`,
        }}
        onPointerDown={(event) => {
          view.arm(undefined)
          gestures.begin(event, drawing('pipe', from, editor.draft, view))
        }}
      />
    )
  })
}

/** While a route is dragged: what its ends are attached to, and where else they could be there. */
function Targets({ item, editor, view }: OverlayProps & { item: EndedItem }): ReactNode {
  const ids = endNames.map((name) => item.element[name]?.element)
  const targets = editor.draft.items.filter((one) => !one.route && ids.includes(one.id))
  return targets.flatMap((target) =>
    portsOf(target).map((side) => (
      <div
        key={`${target.id} ${side}`}
        className={classes.hint}
        style={placed(pointOnSide(boxOf(target), side), view.scale)}
      />
    )),
  )
}

function Grips({ item, editor, view, gestures }: OverlayProps & { item: EndedItem }): ReactNode {
  const t = useTexts()
  const { route = [] } = item
  const { draft } = editor
  return (
    <>
      {item.kind === 'pipe' &&
        segmentsOf(route).map(
          ([a, b], index) =>
            distance(a, b) * view.scale >= shortestGripped && (
              <div
                key={index}
                className={classes.segment}
                title={t.segment}
                data-segment={a.x === b.x ? 'upright' : 'level'}
                style={placed({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, view.scale)}
                onPointerDown={(event) => gestures.begin(event, movingSegment(item, index, draft))}
              />
            ),
        )}
      {endNames.map((name) => (
        <div
          key={name}
          className={classes.end}
          title={t.endGrip}
          data-end={name}
          data-attached={item.element[name]?.element !== undefined || undefined}
          style={placed(route.at(name === 'from' ? 0 : -1) ?? { x: 0, y: 0 }, view.scale)}
          onPointerDown={(event) => gestures.begin(event, movingEnd(item, name, draft, view))}
        />
      ))}
    </>
  )
}

/** The ports of the symbol under the pointer, and the grips of a selected pipe or line. */
export function PipeHandles(props: OverlayProps): ReactNode {
  const { editor, view, gestures, hovered } = props
  const only = editor.chosen.length === 1 ? editor.chosen[0] : undefined
  const routed = only && hasEnds(only) && !only.element.locked ? only : undefined
  // A finger hovers over nothing, so a selected symbol has its ports too.
  const ported = [hovered, only].find((item) => item?.kind === 'symbol')
  const showsPorts = ported && !gestures.isDragging && view.armed !== 'line'
  return (
    <>
      {showsPorts && <Ports {...props} item={ported} />}
      {routed && gestures.isDragging && <Targets {...props} item={routed} />}
      {routed && !view.armed && <Grips {...props} item={routed} />}
    </>
  )
}

import uPlot from 'uplot'
import type { ChartLimit } from './overlays.ts'
import { type ChartScheme, toneStyle } from './palette.ts'

/** Beside its line where there is room, or else on it: on a neighbour it would name that one. */
function baselineOf(y: number, edges: readonly number[], pixel: number): number {
  const isFree = (side: number): boolean =>
    edges.every((edge) => (edge - y) * side <= 0 || (edge - y) * side > 15 * pixel)
  if (isFree(-1)) return y - 4 * pixel
  return y + (isFree(1) ? 13 : 4) * pixel
}

/** Draws levels across a plot. Each tone has its labels at its own end, so near ones stay apart. */
export function drawLimits(plot: uPlot, limits: readonly ChartLimit[], scheme: ChartScheme): void {
  const { ctx, bbox } = plot
  const pixel = uPlot.pxRatio
  ctx.save()
  ctx.font = `600 ${11 * pixel}px "Inter Variable", system-ui, sans-serif`
  ctx.lineJoin = 'round'
  const placed = limits
    .filter(({ unit }) => typeof plot.scales[`unit:${unit}`]?.min === 'number')
    .map((limit) => ({
      ...limit,
      y: Math.round(plot.valToPos(limit.value, `unit:${limit.unit}`, true)),
    }))
  for (const { y, tone } of placed) {
    const { colour, dash } = toneStyle(scheme, tone)
    ctx.strokeStyle = colour
    ctx.lineWidth = 1.5 * pixel
    ctx.setLineDash(dash.map((length) => length * pixel))
    ctx.beginPath()
    ctx.moveTo(bbox.left, y)
    ctx.lineTo(bbox.left + bbox.width, y)
    ctx.stroke()
  }
  // Labels come after all lines, which would otherwise strike them through.
  const edges = [bbox.top - 1, bbox.top + bbox.height + 1, ...placed.map(({ y }) => y)]
  for (const { y, label, tone } of placed) {
    const { colour, halo } = toneStyle(scheme, tone)
    const isLeft = tone === 'usual'
    const x = isLeft ? bbox.left + 4 * pixel : bbox.left + bbox.width - 4 * pixel
    const baseline = baselineOf(y, edges, pixel)
    ctx.textAlign = isLeft ? 'left' : 'right'
    ctx.textBaseline = 'alphabetic'
    ctx.setLineDash([])
    ctx.strokeStyle = halo
    ctx.lineWidth = 3 * pixel
    ctx.strokeText(label, x, baseline)
    ctx.fillStyle = colour
    ctx.fillText(label, x, baseline)
  }
  ctx.restore()
}

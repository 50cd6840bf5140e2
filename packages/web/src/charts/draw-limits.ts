import uPlot from 'uplot'
import type { ChartLimit } from './overlays.ts'
import { type ChartScheme, toneStyle } from './palette.ts'

/** Draws levels across a plot. Each tone has its labels at its own end, so near ones stay apart. */
export function drawLimits(plot: uPlot, limits: readonly ChartLimit[], scheme: ChartScheme): void {
  const { ctx, bbox } = plot
  const pixel = uPlot.pxRatio
  ctx.save()
  ctx.font = `600 ${11 * pixel}px "Inter Variable", system-ui, sans-serif`
  ctx.lineJoin = 'round'
  for (const { value, unit, label, tone } of limits) {
    const scale = `unit:${unit}`
    if (typeof plot.scales[scale]?.min !== 'number') continue
    const { colour, dash, halo } = toneStyle(scheme, tone)
    const y = Math.round(plot.valToPos(value, scale, true))
    ctx.strokeStyle = colour
    ctx.lineWidth = 1.5 * pixel
    ctx.setLineDash(dash.map((length) => length * pixel))
    ctx.beginPath()
    ctx.moveTo(bbox.left, y)
    ctx.lineTo(bbox.left + bbox.width, y)
    ctx.stroke()

    const isLeft = tone === 'usual'
    const hasRoomAbove = y - bbox.top > 14 * pixel
    const x = isLeft ? bbox.left + 4 * pixel : bbox.left + bbox.width - 4 * pixel
    const baseline = hasRoomAbove ? y - 4 * pixel : y + 13 * pixel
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

import { render, Text } from 'ink'

export interface LiveScreen {
  /** `draw` is asked again when the terminal is resized. */
  show(draw: () => string[]): void
  stop(): void
}

/** Lines that are redrawn in place. */
export function startLiveScreen(stdout: NodeJS.WriteStream): LiveScreen {
  const view = render(<Text />, { stdout, patchConsole: false, exitOnCtrlC: false })
  let latest = (): string[] => []
  const redraw = (): void => view.rerender(<Text>{latest().join('\n')}</Text>)
  stdout.on('resize', redraw)
  return {
    show(draw) {
      latest = draw
      redraw()
    },
    stop() {
      stdout.off('resize', redraw)
      view.unmount()
    },
  }
}

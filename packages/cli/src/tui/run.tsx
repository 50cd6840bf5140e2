import type { Admin, VelinClient } from '@velin/sdk'
import { render } from 'ink'
import type { Colors } from '../output/colors.ts'
import { App } from './app.ts'
import { Frame } from './frame.tsx'
import type { ProjectRef } from './place.ts'
import { listenToKeys } from './terminal/keys.ts'
import { Screen } from './terminal/screen.ts'
import { viewsFor } from './views.ts'

interface UiOptions {
  client: VelinClient
  admin: Admin
  colors: Colors
  project: ProjectRef | undefined
  signal: AbortSignal
}

/** What arrives from the server is drawn at most this often. A key is drawn at once. */
const frameInterval = 100

/** Runs the UI until it is quit. However it ends, the terminal is given back as it was. */
export async function runUi({ signal, ...options }: UiOptions): Promise<void> {
  const screen = new Screen()
  let end: (error?: unknown) => void = () => {}
  const ended = new Promise<void>((resolve, reject) => {
    end = (error) => (error ? reject(error) : resolve())
  })
  let nextFrame: { timer: NodeJS.Timeout; delay: number } | undefined

  function drawWithin(delay: number): void {
    if (nextFrame && nextFrame.delay <= delay) return
    clearTimeout(nextFrame?.timer)
    nextFrame = { timer: setTimeout(draw, delay), delay }
  }

  function draw(): void {
    nextFrame = undefined
    ink.rerender(<Frame app={app} width={screen.columns} height={screen.rows} />)
  }

  function redraw(): void {
    screen.forget()
    screen.emit('resize')
    drawWithin(0)
  }

  function suspend(): void {
    screen.close()
    process.kill(0, 'SIGTSTP')
    screen.open()
    redraw()
  }

  const quit = (): void => end()
  const giveBack = (): void => screen.close()
  const changed = (): void => drawWithin(frameInterval)
  const app = new App({ ...options, views: viewsFor, changed, end })
  // In debug mode Ink writes each frame whole, which is what the screen takes.
  const stdout = screen as Screen & NodeJS.WriteStream
  const ink = render(null, { stdout, debug: true, exitOnCtrlC: false, patchConsole: false })
  ink.waitUntilExit().catch(end)
  const stopListening = listenToKeys((key, isPasted) => {
    if (key === 'ctrl-z' && !isPasted && process.platform !== 'win32') suspend()
    else if (key === 'ctrl-l') redraw()
    else app.press(key, isPasted)
    drawWithin(0)
  })
  process.on('exit', giveBack).on('uncaughtException', end).on('SIGHUP', quit).on('SIGQUIT', quit)
  process.stdin.on('end', quit).on('error', quit)
  process.stdout.on('resize', redraw)
  signal.addEventListener('abort', quit)
  try {
    screen.open()
    draw()
    await ended
  } finally {
    stopListening()
    process.stdout.off('resize', redraw)
    process.off('uncaughtException', end)
    app.close()
    screen.close()
    ink.unmount()
    clearTimeout(nextFrame?.timer)
  }
}

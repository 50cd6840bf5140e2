import { symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { execa } from 'execa'
import { expect, onTestFinished } from 'vitest'
import { findProgram, skipWithout } from '../../support/programs.ts'
import { scratchFolder } from '../../support/scratch.ts'
import { builtCommand } from '../../support/server.ts'
import { cleanEnvironment, type Velin } from './velin.ts'

/** For `describe.skipIf(lacksTerminal('the suite'))`. */
export function lacksTerminal(suite: string): boolean {
  return skipWithout(findProgram('tmux'), suite, 'install tmux (apt-get install tmux)')
}

export interface TerminalOptions {
  columns?: number
  rows?: number
  cwd?: string
}

/** A real pseudo-terminal, in a tmux server of its own. */
export class Terminal {
  readonly #socket: string

  constructor(socket: string) {
    this.#socket = socket
  }

  /** Any tmux command, such as `tmux('display-message', '-p', '#{alternate_on}')`. */
  async tmux(...words: string[]): Promise<string> {
    const apart = { extendEnv: false, env: cleanEnvironment() }
    return (await execa('tmux', ['-u', '-S', this.#socket, ...words], apart)).stdout
  }

  /** What is on the screen, with its colours as escape sequences if asked. */
  async screen({ colors = false } = {}): Promise<string> {
    return (await this.tmux('capture-pane', '-p', ...(colors ? ['-e'] : []))).trimEnd()
  }

  /** Waits until the screen shows something, and gives the screen. */
  async waitFor(wanted: string | RegExp): Promise<string> {
    let screen = ''
    const read = async (): Promise<string> => {
      screen = await this.screen()
      return screen
    }
    await expect.poll(read).toMatch(wanted)
    return screen
  }

  async type(text: string): Promise<void> {
    // tmux takes a final semicolon for the end of its own command.
    await this.tmux('send-keys', '-l', '--', text.replace(/;$/, '\\;'))
  }

  /** Keys by tmux's names: `Enter`, `Escape`, `Tab`, `Up`, `C-c`, `q`. */
  async press(...keys: string[]): Promise<void> {
    await this.tmux('send-keys', ...keys)
  }

  /** Types a line and presses Enter. */
  async enter(line: string): Promise<void> {
    await this.type(line)
    await this.press('Enter')
  }

  async resize(columns: number, rows: number): Promise<void> {
    await this.tmux('resize-window', '-x', String(columns), '-y', String(rows))
  }

  /** Waits for the end of the command that `runInTerminal` started. */
  async exitCode(): Promise<number> {
    return Number(/\[exit (\d+)\]/.exec(await this.waitFor(/\[exit \d+\]/))?.[1])
  }
}

/** Starts any program in a terminal, with `velin` on its PATH. It is closed when the test ends. */
export async function openTerminal(
  velin: Velin,
  program: string[],
  { columns = 80, rows = 24, cwd }: TerminalOptions = {},
): Promise<Terminal> {
  const folder = scratchFolder()
  symlinkSync(builtCommand, join(folder, 'velin'))
  const socket = join(folder, 'tmux')
  const PATH = [folder, dirname(process.execPath), velin.env.PATH].join(':')
  const size = ['-x', String(columns), '-y', String(rows)]
  await execa(
    'tmux',
    ['-u', '-S', socket, '-f', '/dev/null', 'new-session', '-d', ...size, ...program],
    {
      cwd: cwd ?? folder,
      extendEnv: false,
      env: { ...velin.env, PATH, HOME: folder, LC_ALL: 'C.UTF-8' },
    },
  )
  const terminal = new Terminal(socket)
  onTestFinished(async () => void (await terminal.tmux('kill-server').catch(() => {})))
  return terminal
}

/** Runs one command in a terminal. Afterwards the screen stays, and shows `[exit CODE]`. */
export function runInTerminal(
  velin: Velin,
  words: string | string[],
  options?: TerminalOptions,
): Promise<Terminal> {
  const args = typeof words === 'string' ? words.split(' ') : words
  // The trap lets the shell outlive a Ctrl+C that is meant for the command.
  const script = 'trap : INT; velin "$@"; echo "[exit $?]"; exec cat'
  return openTerminal(velin, ['sh', '-c', script, 'sh', ...args], options)
}

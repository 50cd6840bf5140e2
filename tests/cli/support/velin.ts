import { execa, type Options } from 'execa'
import { scratchFolder } from '../../support/scratch.ts'
import { builtCommand, firstAdmin } from '../../support/server.ts'

export type Environment = Record<string, string | undefined>

/** How a command is run: execa's options, such as `input` and `cwd`, and more variables. */
export type RunOptions = Omit<Options, 'env'> & { env?: Environment }

/** Only what it takes to start a program. Anything else may change how the command behaves. */
export function cleanEnvironment(): Environment {
  const { PATH, HOME, TMPDIR, TZ, LD_LIBRARY_PATH } = process.env
  return { PATH, HOME, TMPDIR, TZ, LD_LIBRARY_PATH, LANG: 'C.UTF-8' }
}

/** The built command, with an environment and profiles of its own. */
export class Velin {
  readonly env: Environment

  constructor(env: Environment = {}) {
    this.env = { ...cleanEnvironment(), VELIN_CONFIG_DIR: scratchFolder(), ...env }
  }

  /** The same, with more variables. An undefined one is unset. */
  with(env: Environment): Velin {
    return new Velin({ ...this.env, ...env })
  }

  /**
   * Starts a command with pipes. Await it for `{ exitCode, stdout, stderr }`; it never rejects. A
   * text is split at its spaces.
   */
  run(words: string | string[], { env, ...options }: RunOptions = {}) {
    const args = typeof words === 'string' ? words.split(' ') : words
    return execa(process.execPath, [builtCommand, ...args], {
      ...options,
      reject: false,
      extendEnv: false,
      env: { ...this.env, ...env },
    })
  }

  /** Runs a command that must succeed, and gives its standard output. */
  async ok(words: string | string[], options?: RunOptions): Promise<string> {
    const { exitCode, stdout, stderr, escapedCommand } = await this.run(words, options)
    if (exitCode !== 0) throw new Error(`${escapedCommand} exited ${exitCode}:\n${stderr}`)
    return String(stdout)
  }

  /** Runs a command that must succeed, with `--json`, and gives what it printed. */
  async json(words: string | string[], options?: RunOptions) {
    const args = typeof words === 'string' ? words.split(' ') : words
    return JSON.parse(await this.ok([...args, '--json'], options))
  }
}

/** The command, signed in to a server or a proxy. By default as the first super admin. */
export function velinFor(
  { url }: { url: string },
  { login = firstAdmin, project }: { login?: typeof firstAdmin; project?: number | string } = {},
): Velin {
  return new Velin({
    VELIN_URL: url,
    VELIN_USER: login.username,
    VELIN_PASSWORD: login.password,
    VELIN_PROJECT: project?.toString(),
  })
}

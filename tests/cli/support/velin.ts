import { execa, type Options } from 'execa'
import { scratchFolder } from '../../support/scratch.ts'
import { builtCommand, firstAdmin } from '../../support/server.ts'
import { type Outcome, type RunOptions, runInProcess } from './in-process.ts'

export type Environment = Record<string, string | undefined>

/** A command line. A text is split at its spaces. */
type Words = string | string[]

const listOf = (words: Words): string[] => (typeof words === 'string' ? words.split(' ') : words)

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
   * Starts a command in a process of its own, with pipes and execa's options: for a test of signals,
   * of a stream, or of how the process ends. Await it for its outcome; it never rejects.
   */
  spawn(words: Words, { env, ...options }: Omit<Options, 'env'> & { env?: Environment } = {}) {
    return execa(process.execPath, [builtCommand, ...listOf(words)], {
      ...options,
      reject: false,
      extendEnv: false,
      env: { ...this.env, ...env },
    })
  }

  /** Runs a command to its end, in this process unless it has options for Node. */
  async run(words: Words, options: RunOptions = {}): Promise<Outcome> {
    const env = { ...this.env, ...options.env }
    if (env.NODE_OPTIONS) return this.spawn(words, options)
    return runInProcess(listOf(words), { ...options, env })
  }

  /** Runs a command that must succeed, and gives its standard output. */
  async ok(words: Words, options?: RunOptions): Promise<string> {
    const { exitCode, stdout, stderr } = await this.run(words, options)
    if (exitCode === 0) return stdout
    throw new Error(`velin ${listOf(words).join(' ')} exited ${exitCode}:\n${stderr}`)
  }

  /** Runs a command that must succeed, with `--json`, and gives what it printed. */
  async json(words: Words, options?: RunOptions) {
    return JSON.parse(await this.ok([...listOf(words), '--json'], options))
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

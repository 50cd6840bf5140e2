import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createClient, signIn, type VelinClient } from '@velin/sdk'
import { freePort, scratchFolder } from './scratch.ts'

export const repository = join(import.meta.dirname, '../..')
export const builtCommand = join(repository, 'dist/velin.js')

/** The first super admin of every server that is started here. */
export const firstAdmin = { username: 'root', password: 'correct horse' }

export interface ServerOptions {
  /** The data folder. By default a new one. */
  data?: string
  /** A PostgreSQL database. Without it, SQLite. */
  databaseUrl?: string
  env?: Record<string, string>
  args?: string[]
  /** What to run in place of Node and the built command. */
  command?: string[]
}

/** The built server in a process of its own. It keeps its ports over a restart. */
export class TestServer {
  readonly data: string
  readonly options: ServerOptions
  url = ''
  udpPort = 0
  pid = 0
  /** All that it has printed since it was last started. */
  output = ''
  #exit: Promise<number | null> = Promise.resolve(null)
  #signal: (name: NodeJS.Signals) => void = () => {}

  constructor(options: ServerOptions) {
    this.options = options
    this.data = options.data ?? scratchFolder()
  }

  /** Rejects with what it printed if it ends without listening. */
  async start(): Promise<void> {
    const { databaseUrl, env, args = [], command = [process.execPath, builtCommand] } = this.options
    const [program = '', ...words] = [...command, 'serve', '--data', this.data, ...args]
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('VELIN_'))
    const child = spawn(program, words, {
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        ...Object.fromEntries(inherited),
        VELIN_ADMIN_NAME: firstAdmin.username,
        VELIN_ADMIN_PASSWORD: firstAdmin.password,
        VELIN_PORT: this.url ? new URL(this.url).port : String(await freePort()),
        VELIN_UDP_PORT: String(this.udpPort || (await freePort())),
        VELIN_DATABASE_URL: databaseUrl,
        ...env,
      },
    })
    this.pid = child.pid ?? 0
    this.output = ''
    this.#signal = (name) => child.kill(name)
    this.#exit = once(child, 'close').then(([code]) => code)
    await new Promise<void>((resolve, reject) => {
      const read = (text: Buffer): void => {
        this.output += text
        const url = /listening on (\S+)/.exec(this.output)?.[1]
        const udpPort = /udp:\/\/\S+:(\d+)\s/.exec(this.output)?.[1]
        if (!url || !udpPort) return
        this.url = url
        this.udpPort = Number(udpPort)
        resolve()
      }
      child.stdout.on('data', read)
      child.stderr.on('data', read)
      this.#exit.then(() => reject(new Error(`The server ended: ${this.output}`)), reject)
    })
  }

  /** Gives its exit code. */
  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.#signal(signal)
    return this.#exit
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.stop(signal)
    await this.start()
  }

  /** Signs in, by default as the first super admin. */
  async signIn(login = firstAdmin): Promise<{ client: VelinClient; token: string; id: number }> {
    const { admin, credentials } = await signIn(createClient({ url: this.url }), login)
    const token = 'token' in credentials ? credentials.token : ''
    return { client: createClient({ url: this.url, credentials }), token, id: admin.id }
  }
}

export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const server = new TestServer(options)
  await server.start()
  return server
}

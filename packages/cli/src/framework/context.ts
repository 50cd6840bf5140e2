import { type Admin, createClient, type Feature, type Project, type VelinClient } from '@velin/sdk'
import { fromBase64, ownProjects } from '@velin/sdk/internal'
import { Output } from '../output/output.ts'
import { visible } from '../output/text.ts'
import { CommandError, exitCodes, UsageError } from './exit.ts'
import { pick, projectKind } from './find.ts'
import type { Io } from './io.ts'
import { requireFeature } from './require.ts'
import { type GlobalFlags, resolveSettings, type Settings } from './settings.ts'

export interface Flags extends GlobalFlags {
  json?: boolean
  yes?: boolean
  stdinName?: string
  full?: boolean
}

/** A project, and a client whose calls are made within it. */
export interface ProjectScope {
  id: number
  client: VelinClient
}

/** All that a command gets from outside. Each part is made when it is first used. */
export class Context {
  readonly flags: Flags
  readonly io: Io
  readonly env: NodeJS.ProcessEnv
  readonly output: Output
  /** The project that the command last opened, if any. */
  opened?: ProjectScope
  #settings?: Settings
  #client?: VelinClient
  #interruption?: AbortSignal

  constructor(flags: Flags, io: Io) {
    this.flags = flags
    this.io = io
    this.env = io.env
    this.output = new Output(io, { json: flags.json ?? false, full: flags.full })
  }

  get settings(): Settings {
    this.#settings ??= resolveSettings(this.flags, this.env)
    return this.#settings
  }

  /** The signed-in client, with no project. */
  get client(): VelinClient {
    const { url, credentials } = this.settings
    if (!credentials) {
      throw new CommandError(`You are not signed in to ${url}.`, {
        exitCode: exitCodes.denied,
        code: 'unauthenticated',
        hint: 'velin login, or set VELIN_TOKEN',
      })
    }
    this.#client ??= createClient({ url, credentials })
    return this.#client
  }

  /** Aborted by an interruption. A command that never reads this is simply ended by one. */
  get signal(): AbortSignal {
    this.#interruption ??= this.io.catchInterruption()
    return this.#interruption
  }

  get wasInterrupted(): boolean {
    return this.#interruption?.aborted ?? false
  }

  /** Whether there is someone to ask. */
  get isInteractive(): boolean {
    return Boolean(this.io.stdin.isTTY && this.io.stderr.isTTY)
  }

  /** The signed-in admin. */
  async me(): Promise<Admin> {
    const { client } = this
    const { credentials, source, profile } = this.settings
    // A token that was handed in may be a limited one, which reads no account.
    const own = source === 'profile' && !profile?.isBorrowed && profile?.admin
    if (own) return client.admins.get({ id: own.id })
    if (await client.supports('session.current')) return client.session.current()
    const basic = credentials && 'authdata' in credentials && fromBase64(credentials.authdata)
    if (!basic) {
      throw new CommandError('This server cannot tell whose token that is.', {
        hint: 'velin login, or set VELIN_USER and VELIN_PASSWORD',
      })
    }
    const [username = '', ...rest] = basic.split(':')
    const signedIn = await client.admins.login({ username, password: rest.join(':') })
    const { token: _token, tokenExpires: _expires, ...admin } = signedIn
    return admin
  }

  /** The projects that the admin may open: all of them for a super admin. */
  async projects(): Promise<Project[]> {
    return ownProjects(this.client, {}, () => this.me())
  }

  /** The project of `--project`, the environment or the profile, or else the one given here. */
  async project(given?: string): Promise<ProjectScope> {
    const { client } = this
    const reference = given ?? this.settings.project
    if (!reference) {
      throw new UsageError('No project is chosen.', '--project NAME, or velin project use NAME')
    }
    const id = /^\d{1,9}$/.test(reference)
      ? Number(reference)
      : pick(await this.projects(), reference, projectKind).id
    this.opened = { id, client: client.forProject(id) }
    return this.opened
  }

  /** Fails plainly on a server that lacks a feature. `what` ends "This server cannot …". */
  async require(feature: Feature, what: string): Promise<void> {
    await requireFeature(this.client, feature, what)
  }

  /** Returns if `--yes` was given or the user agrees. Otherwise it ends the command. */
  async confirm(question: string): Promise<void> {
    if (this.flags.yes) return
    if (!this.isInteractive) {
      throw new CommandError(`${question} There is no terminal to ask on.`, {
        exitCode: exitCodes.usage,
        code: 'needs-consent',
        hint: 'add --yes to go ahead',
      })
    }
    const answer = await this.prompt(`${question} [y/N]`)
    if (!/^y(es)?$/i.test(answer.trim())) throw new CommandError('Nothing was changed.')
  }

  /** Asks for one line. Check `isInteractive` first. */
  async prompt(question: string, options?: { secret: boolean }): Promise<string> {
    const { ask } = await import('./prompt.ts')
    return ask(this.io, `${visible(question)} `, options)
  }
}

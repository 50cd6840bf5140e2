import { type Admin, createClient, type Session, signIn, type VelinClient } from '@velin/sdk'
import { defineCommand } from '../framework/command.ts'
import type { Context } from '../framework/context.ts'
import { UsageError } from '../framework/exit.ts'
import { type NamedProfile, Profiles } from '../framework/profiles.ts'
import { readInputLines } from '../framework/secrets.ts'
import { defaultUrl, serverUrl } from '../framework/settings.ts'

interface Given {
  user: string | undefined
  passwordStdin: boolean
}

async function withPassword(context: Context, client: VelinClient, given: Given): Promise<Session> {
  const { env, isInteractive } = context
  const canAsk = isInteractive && !given.passwordStdin
  const username = given.user || env.VELIN_USER || (canAsk && (await context.prompt('Admin name:')))
  if (username === false) throw new UsageError('No admin name is given.', 'add --user NAME')
  const typed = given.passwordStdin ? (await readInputLines(context))[0] : env.VELIN_PASSWORD
  const password = typed ?? (canAsk && (await context.prompt('Password:', { secret: true })))
  if (password === false) {
    throw new UsageError(
      'There is no terminal to ask for a password on.',
      'add --password-stdin, or set VELIN_PASSWORD',
    )
  }
  return signIn(client, { username, password })
}

async function withToken(context: Context, client: VelinClient): Promise<Session> {
  const token = (await readInputLines(context))[0]?.trim()
  if (!token) throw new UsageError('Standard input holds no token.')
  const admin = await client.with({ credentials: { token } }).session.current()
  return { admin, credentials: { token }, expires: null }
}

/** The server, and the name of the profile that its sign-in is kept in. */
function targetOf({ flags, env }: Context, profiles: Profiles): { name: string; url: string } {
  const named = flags.profile ?? (env.VELIN_PROFILE || undefined)
  const chosen = profiles.find(named ?? profiles.currentName)
  const savedUrl = flags.profile && chosen?.url
  const url = serverUrl(flags.url ?? (savedUrl || env.VELIN_URL || chosen?.url || defaultUrl))
  const known = [chosen, ...profiles.list()].find((profile) => profile?.url === url)
  const fresh = profiles.find('default') ? url.replace(/^https?:\/\//, '') : 'default'
  return { url, name: named ?? known?.name ?? fresh }
}

function projectToKeep(before: NamedProfile | undefined, url: string, admin: Admin) {
  return before?.url === url && before.admin?.id === admin.id ? before.project : undefined
}

export default defineCommand({
  summary: 'Sign in to a server, and keep the sign-in as a profile',
  section: 'Sign in',
  description: `It asks for what is not given. The profile keeps a token that expires, in a file that
    only you can read. Only for a server that gives no token does it keep the password, encoded.`,
  options: {
    user: { short: 'u', value: 'NAME', env: 'VELIN_USER', description: 'Your admin name' },
    passwordStdin: { description: 'Read the password from standard input' },
    tokenStdin: { description: 'Read a token from standard input, in place of name and password' },
  },
  json: true,
  examples: [
    'velin login',
    'velin login --url https://velin.example.com --profile plant',
    'velin login --user admin --password-stdin < password.txt',
  ],
  async run(context, { tokenStdin, ...given }) {
    const { output, env } = context
    const profiles = new Profiles(env)
    const { name, url } = targetOf(context, profiles)
    const client = createClient({ url })
    if (context.isInteractive) output.note(`Signing in to ${url}`)
    const { admin, credentials, expires } = await (tokenStdin
      ? withToken(context, client)
      : withPassword(context, client, given))

    const { id, username } = admin
    const project = projectToKeep(profiles.find(name), url, admin)
    profiles.save({
      name,
      url,
      credentials,
      isBorrowed: tokenStdin,
      admin: { id, username },
      project,
    })
    profiles.use(name)
    const result = { ...admin, url, profile: name, expires }
    await output.done(`Signed in to ${url} as ${username} (profile "${name}").`, result)
    if ('authdata' in credentials) {
      output.warn(`This server gives no token, so ${profiles.path} holds your password, encoded.`)
    }
    if (env.VELIN_TOKEN) output.warn('VELIN_TOKEN is set, and commands use it before this sign-in.')
  },
})

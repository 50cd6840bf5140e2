import { once } from 'node:events'
import { messageOf } from '@velin/sdk'
import { hostAndPort } from '@velin/sdk/internal'
import { defineCommand } from '../../framework/command.ts'
import { visible } from '../../output/text.ts'
import { prepareDemo } from './demo.ts'
import { serverOptions, withServer } from './server.ts'

export default defineCommand({
  summary: 'Run the server, with the console',
  section: 'Administer',
  description: `On an empty store the first super admin comes from VELIN_ADMIN_NAME and
    VELIN_ADMIN_PASSWORD, or is admin with a random password that is printed once. SIGTERM and Ctrl+C
    stop it cleanly.`,
  options: {
    ...serverOptions(),
    demo: { description: 'Load a small plant on the first run, and simulate its devices' },
  },
  examples: ['velin serve', 'velin serve --data /var/lib/velin --host 0.0.0.0 --port 8080'],
  async run(context, { demo: wantsDemo, ...flags }) {
    const { env, output, signal } = context
    // The server is worth more than its demo, and goes on without it.
    const giveUpDemo = (error: unknown): undefined => {
      if (!signal.aborted) output.warn(`The demo cannot run. ${messageOf(error)}`)
    }
    // Node ignores this signal, but conf's exit hook makes it fatal. A file that cannot grow has to
    // fail its write, and not end the server.
    process.on('SIGXFSZ', () => {})
    const server = await withServer(({ startServer }) => startServer(flags, env))
    try {
      const { url, udp, firstAdmin } = server
      const demo = wantsDemo ? await prepareDemo(context, server).catch(giveUpDemo) : undefined
      const lines = [
        `Velin is listening on ${url}`,
        `Devices send to udp://${hostAndPort(udp.host, udp.port)}`,
        firstAdmin?.password &&
          `Sign in as ${firstAdmin.name} with the password ${firstAdmin.password}`,
        ...(demo?.lines ?? []),
      ]
      await output.write(lines.map((line) => (line ? `${visible(line)}\n` : '')).join(''))
      await demo?.play().catch(giveUpDemo)
      if (!signal.aborted) await once(signal, 'abort')
    } finally {
      await server.stop()
    }
  },
})

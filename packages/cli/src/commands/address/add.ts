import { defineCommand } from '../../framework/command.ts'
import { allowedText } from './allowed.ts'

export default defineCommand({
  summary: 'Allow an address or a serial port for the project',
  description:
    'Only a super admin may. Their own save of a device or a webhook allows its address too. ' +
    'A host name is kept as its present addresses, but https://HOST by name: that lets webhooks ' +
    'reach whichever public address it has.',
  aliases: ['allow'],
  arguments: {
    address: {
      description: 'A host name, an IP address, a serial port of the server, or https://HOST',
    },
  },
  examples: [
    'velin address add 192.0.2.15 --project Boilers',
    'velin address add /dev/ttyUSB0',
    'velin address add https://hooks.example.com',
  ],
  async run(context, { address }) {
    const { client } = await context.project()
    await client.addresses.allow({ address })
    await context.output.done(allowedText(address))
  },
})

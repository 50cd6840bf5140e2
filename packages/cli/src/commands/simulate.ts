import { nameKey } from '@velin/sdk'
import { defineCommand } from '../framework/command.ts'
import { UsageError } from '../framework/exit.ts'
import { count, duration, list } from '../framework/parsers.ts'
import { narrowOptions } from '../framework/selector.ts'
import { faults } from '../simulator/controller.ts'
import { simulate } from '../simulator/simulate.ts'
import { listedDevices } from './device/choose.ts'

function keysOf(text: string): Map<string, string> {
  const entries = list(text).map((item): [string, string] => {
    const [, name, key] = /^(.+)=((?:[\da-f]{2})+)$/i.exec(item) ?? []
    if (name && key) return [nameKey(name.trim()), key]
    throw new UsageError('VELIN_DEVICE_KEYS has to be SHORTNAME=HEX, with ";" between devices.')
  })
  return new Map(entries)
}

export default defineCommand({
  summary: "Play the project's devices over UDP",
  description: `Sends believable values that raise no alarm, until Ctrl+C, and obeys commands. The server cannot tell them from real ones: they are stored, and an alarm that you ask for is notified.

A device with a key is played only when VELIN_DEVICE_KEYS has it, as SHORTNAME=HEX with ";" between devices. Afterwards the real one needs velin device reset.`,
  section: 'Tools',
  options: {
    device: { value: 'NAME', many: true, description: 'Play only this device. * and ? match' },
    ...narrowOptions,
    host: { value: 'HOST', default: '127.0.0.1', description: 'Where to send datagrams' },
    udpPort: { value: 'PORT', parse: count, description: "By default the server's own" },
    interval: {
      value: 'TIME',
      parse: duration,
      default: '1s',
      description: 'Time between reports',
    },
    count: { short: 'n', value: 'COUNT', parse: count, description: 'Stop after so many reports' },
    alarm: { value: 'VARIABLE', many: true, description: "Keep this variable's alarm on" },
    silent: { value: 'NAME', many: true, description: 'Let this device report once, then no more' },
    fault: {
      value: 'KIND',
      many: true,
      choices: faults,
      description: 'Also send a faulty datagram from the first device',
    },
  },
  examples: [
    'velin simulate',
    'velin simulate --alarm BOILERS.K2.FAULT --silent WELL',
    '# Put a line with code=-2 into the log',
    'velin simulate --device BOILERS --fault etalon --count 1',
  ],
  async run(context, input) {
    const { output, signal } = context
    const { client } = await context.project()
    await context.require('values.list', 'be sent simulated datagrams')
    const port = input.udpPort ?? (await client.deviceStatus.receiver()).udpPort
    if (port < 1 || port > 65_535) throw new UsageError('--udp-port is from 1 to 65535.')
    const chosen = await listedDevices(context, client, input, { isStrict: true })
    await simulate(client, {
      host: input.host,
      port,
      interval: input.interval,
      rounds: input.count,
      devices: chosen.map(({ id }) => `id:${id}`),
      silent: input.silent,
      alarms: input.alarm,
      faults: input.fault,
      keys: keysOf(context.env.VELIN_DEVICE_KEYS ?? ''),
      signal,
      note: (message) => output.note(message),
      warn: (message) => output.warn(message),
    })
  },
})

import type { VelinClient } from '@velin/sdk'

/** The value of a metric without labels, by its name after `velin_`. */
export async function metricOf(client: VelinClient, name: string): Promise<number> {
  const text = await (await client.monitoring.metrics()).text()
  return Number(new RegExp(`^velin_${name} (\\S+)$`, 'm').exec(text)?.[1])
}

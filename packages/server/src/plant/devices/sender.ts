import { hostAndPort } from '@velin/sdk/internal'

/** Where a device's message came from. */
export interface Sender {
  address: string
  port: number
}

export function formatSender({ address, port }: Sender): string {
  return hostAndPort(address, port)
}

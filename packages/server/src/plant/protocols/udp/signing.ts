import { createHmac } from 'node:crypto'
import type { Signer } from '@velin/sdk'

export function signerOf(hexKey: string | null): Signer | undefined {
  if (hexKey === null) return undefined
  const key = Buffer.from(hexKey, 'hex')
  return (bytes) => createHmac('sha256', key).update(bytes).digest()
}

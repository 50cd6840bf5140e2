import { aboutDeviceRules } from '../sentences/catalogues/device-rules.ts'
import type { Sentence } from '../sentences/keys.ts'

/** The highest TCP or UDP port. */
export const maxPort = 65_535

/** Whether a text is an IPv4 or IPv6 address. */
export function isIpAddress(text: string): boolean {
  if (text.includes(':')) return /^[\da-f:.]+$/i.test(text) && URL.canParse(`http://[${text}]`)
  const parts = text.split('.')
  const isByte = (part: string): boolean => /^(0|[1-9]\d{0,2})$/.test(part) && Number(part) < 256
  return parts.length === 4 && parts.every(isByte)
}

/** Checks a host name or an IP address. */
export function hostRule(host: string): Sentence | false {
  const isName = host.length <= 253 && /^([a-z\d_-]+\.)*[a-z][a-z\d_-]*\.?$/i.test(host)
  return !isName && !isIpAddress(host) && aboutDeviceRules.host()
}

export type { Peer } from './protocol.ts'
export * from './protocols.ts'
export * from './udp/etalon.ts'
export * from './udp/index.ts'

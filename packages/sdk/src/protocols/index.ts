export * from './udp/etalon.ts'
export * from './udp/index.ts'

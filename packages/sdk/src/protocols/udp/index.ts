export * from './command.ts'
export * from './datagram.ts'
export * from './image.ts'

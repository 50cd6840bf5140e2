export const allowedText = (address: string): string => `The project may now reach ${address}.`

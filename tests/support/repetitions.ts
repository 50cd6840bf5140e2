/** How often to repeat a random trial: `few` times in `npm test`, and `many` in `npm run test:long`. */
export function repetitions({ few, many }: { few: number; many: number }): number {
  return process.env.MODE === 'long' ? many : few
}

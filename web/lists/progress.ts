/** The number that a game shows. A list that has shrunk below it shows its last. */
export function positionOf({ wordNumber }: { wordNumber: number | null }, size: number): number {
  return Math.min(wordNumber ?? 1, size)
}

const PICTURE = [
  ' ┌──────┐  ', //
  ' │/     │  ',
  ' │      O  ',
  ' │     /|\\ ',
  ' │     / \\ ',
  ' │         ',
  '═╧═════════',
]

/** The stage, from 0 to 9, at which each character of the picture is drawn. */
const STAGES = [
  ' 22222222  ', //
  ' 12     3  ',
  ' 1      4  ',
  ' 1     657 ',
  ' 1     8 9 ',
  ' 1         ',
  '00000000000',
]

/** The first miss draws something, and only the last completes the picture. */
export function drawGallows(attemptsLeft: number, maxAttempts: number): string[] {
  const used = maxAttempts - attemptsLeft
  const drawn = used === 0 ? 0 : Math.max(1, Math.floor((10 * used) / maxAttempts))
  return PICTURE.map((row, y) =>
    [...row]
      .map((character, x) => {
        if (Number(STAGES[y]?.[x]) < drawn) return character
        return y === PICTURE.length - 1 ? '·' : ' '
      })
      .join(''),
  )
}

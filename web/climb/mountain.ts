// The mountain, in the units of the picture's sheet. Ledge n is reached by winning word n.
const RUN = 46
const RISE = 32
/** Past the edge of a frame of any shape. */
const FAR = 900
const LEDGES_BEHIND = 5
const LEDGES_AHEAD = 10

/** The ground changes at each evil word. */
const ZONES = ['meadow', 'forest', 'rock', 'snow'] as const

export interface Ledge {
  height: number
  zone: (typeof ZONES)[number]
  /** The cliff below it and its top, and the layer of the mountain that runs on behind. */
  edge: string
  layer: string
  /** How far in from the edge something grows or lies. */
  sceneryAt: number
}

/** Where one stands on a ledge. */
export const placeOf = (height: number): string =>
  `translate(${height * RUN}px, ${-height * RISE}px)`

/** From -1 to 1, and always the same for a ledge, so that the drawing holds still. */
const wobble = (height: number, salt: number): number => Math.sin(height * 12.9 + salt * 78.2)

function ledgeAt(height: number, summit: number): Ledge {
  const [one, two, three] = [1, 2, 3].map((salt) => Math.round(3 * wobble(height, salt)))
  const cliff = height === 0 ? `M${-FAR} 0H-20` : `M-29 ${RISE + 2}q${one} -14 4 -22t5 -12`
  const edge = `${cliff}q19 ${two} 39 0`
  const behind =
    height === summit
      ? `l26 ${RISE}L${FAR} ${FAR}`
      : `q40 ${three} 80 2t90 0t110 2t120 0H${FAR}V${FAR}`
  return {
    height,
    zone: ZONES[Math.floor(height / 5)] ?? 'snow',
    edge: height === summit ? `${edge}${behind}` : edge,
    layer: `${edge}${behind}H${height === 0 ? -FAR : -29}Z`,
    sceneryAt: 76 + 22 * wobble(height, 4),
  }
}

/** The ledges in sight, highest first, so that each is drawn over the one above. */
export function ledgesAround(height: number, summit: number): Ledge[] {
  const top = Math.min(height + LEDGES_AHEAD, summit)
  const length = top - Math.max(height - LEDGES_BEHIND, 0) + 1
  return Array.from({ length }, (_, index) => ledgeAt(top - index, summit))
}

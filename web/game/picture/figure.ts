// The player's friend, who is there from the start and takes every guess to heart.
import type { Mood } from './mood.js'
import { coloured, ink, type Stroke } from './picture.js'

export const FACES: Record<Mood, string> = {
  calm: 'M-8-5v3M8-5v3M-8 8q8 8 16 0',
  wary: 'M-10-5v3M6-5v3M2-11q4-3 8 0M-5 11h9',
  uneasy: 'M-8-4v2M8-4v2M-12-10l6-2M12-10l-6-2M-7 12q2-4 5-1t5-1 4 1',
  scared: 'M-8-4v3M8-4v3M-13-9l7-4M13-9l-7-4M-5 15c-1-12 11-12 10 0Z',
  sad: 'M-12-3q4 4 8 0M4-3q4 4 8 0M-6 13q6-6 12 0',
  happy: 'M-12-3q4-6 8 0M4-3q4-6 8 0M-9 5q9 2 18 0q-2 10-9 10t-9-10',
}

export const FACE = { x: 132, y: 104 }

export const BODY = [
  ...ink('M125 175l-5 34M139 175l5 34', 'M126 82q-1-7-7-10M132 81q1-7-2-12M138 82q3-6 8-7'),
  coloured('scarf', 'M120 209c-7-4-15 0-14 4s13 3 14-4M144 209c7-4 15 0 14 4s-13 3-14-4'),
  coloured('shirt', 'M123 128q9 3 18 0l6 45q-15 5-30 0Z'),
  coloured('scarf', 'M120 124q12 6 24 0l-1 8q-11 6-22 0Z'),
  coloured(
    'skin',
    'M130 82C116 82 108 93 109 105C110 118 120 126 132 126C145 126 155 117 155 104C155 91 145 81 128 83',
  ),
]

/** How far the elbow is from the body's middle and how far down the sheet, and then the hand. */
type Pose = [number, number, number, number]

const RAISED: Pose = [32, 138, 38, 114]
const LIMP: Pose = [22, 152, 23, 172]
const ON_HIP: Pose = [36, 152, 15, 165]
const AT_CHIN: Pose = [34, 154, 11, 126]
const CLASPED: Pose = [26, 164, 5, 152]
const ON_CHEEK: Pose = [38, 140, 24, 116]

const POSES: Record<Mood, Pose[]> = {
  calm: [LIMP, RAISED],
  wary: [ON_HIP, AT_CHIN],
  uneasy: [CLASPED, CLASPED],
  scared: [ON_CHEEK, ON_CHEEK],
  sad: [LIMP, LIMP],
  happy: [RAISED, RAISED],
}

/** The left arm with its hand, and then the right. */
export const armsOf = (mood: Mood): Stroke[] =>
  POSES[mood].flatMap(([elbowOut, elbowY, handOut, handY], isRight) => {
    const x = (out: number): number => FACE.x + (isRight ? out : -out)
    return [
      { d: `M${x(11)} 139Q${x(elbowOut)} ${elbowY} ${x(handOut)} ${handY}` },
      coloured('skin', `M${x(handOut)} ${handY - 5}a5 5 0 1 0 .1 0`),
    ]
  })

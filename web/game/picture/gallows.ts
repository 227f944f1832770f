import { coloured, ink, type Picture } from './picture.js'

const head = coloured(
  'skin',
  'M150 66C136 66 128 77 129 89C130 102 140 110 152 110C165 110 175 101 175 88C175 75 165 65 148 67',
)

const platform = [
  coloured('wood', 'M22 217L25 202Q62 199 99 202L102 217'),
  ...ink('M47 203l-1 12', 'M78 203l1 12'),
]
const post = [
  ...ink('M55 200C57 150 53 90 56 38'),
  coloured('wood', 'M69 200C67 140 71 90 68 38', 'M55 200V38h14v162'),
  ...ink('M62 172q2-14 0-28'),
]
const beam = [
  coloured('wood', 'M42 23C90 20 130 25 172 22L173 35C130 38 90 34 43 37Z'),
  ...ink('M69 80L111 38'),
  coloured('wood', 'M69 64L95 38', 'M69 64L95 38h16L69 80'),
]
const rope = ink('M152 37C153 46 151 55 152 65', 'M147 50l10-3', 'M147 57l10-3')
const hair = ink('M141 68q-1-6-7-8', 'M136 71q-3-5-9-5')
const body = [
  ...ink('M152 116C151 130 153 144 152 158'),
  coloured('scarf', 'M140 110q12 10 24 0'),
  coloured('scarf', 'M162 113q9 4 19-1l-2 7q-11 2-18-5'),
]

export const gallows: Picture = {
  parts: [
    platform,
    post,
    beam,
    rope,
    [head, ...hair],
    body,
    ink('M151 124Q138 130 130 144', 'M130 144c-7-1-9 8-3 9s8-6 3-9'),
    ink('M153 124Q166 130 174 144', 'M174 144c7-1 9 8 3 9s-8-6-3-9'),
    ink('M152 158Q143 172 140 189', 'M140 189c-7-4-15 0-14 4s13 3 14-4'),
    ink('M152 158Q161 172 164 189', 'M164 189c7-4 15 0 14 4s-13 3-14-4'),
  ],
  face: { x: 152, y: 88, head },
  middle: head,
}

import { coloured, ink, type Picture } from './picture.js'

const base = coloured(
  'cloud',
  'M97 152C66 166 66 206 92 216',
  'M97 152C66 166 66 206 92 216h56c26-10 26-50-5-64',
)
const head = coloured('cloud', 'M106 97C95 89 93 72 102 61Q120 55 138 60C147 72 145 89 134 97')

export const snowman: Picture = {
  parts: [
    [base, ...ink('M143 152C174 166 174 206 148 216', 'M88 184q0 12 8 19')],
    [
      coloured(
        'cloud',
        'M102 104C83 114 82 140 97 152',
        'M106 97C83 114 82 140 97 153h46c15-13 14-39-9-56',
      ),
      ...ink('M138 104C157 114 158 140 143 152', 'M97 152q23 11 46 0'),
    ],
    [head, ...ink('M106 97q14 6 28 0')],
    [...ink('M120 75.5q-3 3 0 6'), coloured('scarf', 'M120 75.5l17 3l-17 3')],
    ink('M89 126L52 104', 'M62 110l-1-12', 'M62 110l-13 4'),
    ink('M151 126L188 108', 'M178 113l5-15', 'M178 113l14 5'),
    ink('M118 121a2 2 0 1 0 .1 0', 'M118 137a2 2 0 1 0 .1 0', 'M119 174a2 2 0 1 0 .1 0'),
    [coloured('scarf', 'M101 99q19 15 38 0'), coloured('scarf', 'M131 107l3 24l11-3l-7-25')],
    [...ink('M55 84L42 215'), coloured('wood', 'M55 84L46 55q12-3 23 3Z'), ...ink('M57 56l-2 24')],
    [
      ...ink('M88 62Q120 53 152 60'),
      coloured('shirt', 'M103 57L100 26Q118 21 136 24L137 55'),
      ...ink('M103 47q17-5 33-2'),
    ],
  ],
  face: { x: 120, y: 76, head },
  middle: base,
}

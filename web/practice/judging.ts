// The server's own rules that these pages show, so that the two cannot disagree.
export { LIMITS } from '../../api/rules/limits.js'
export { LEARNT, whatCountsIn } from '../../api/rules/practice.js'

// The server's own judgements that the form makes as the author types. Both files import nothing.
export { findMends } from '../../../api/rules/mending.js'
export { clueHoldsWord } from '../../../api/words/reading/giveaway.js'

// Written by dict/alphabets.ts from Unicode CLDR data; see docs/unicode-license.txt.

/** In `keys`, each group is a letter of the alphabet followed by those that count as it. */
export const ALPHABETS = {
  en: {
    name: 'English',
    keys: 'aáàăâåäãā b cç d eéèĕêëē f g h iíìĭîïī j k l m nñ oóòŏôöøō p q r s t uúùŭûüū v w x yÿ z',
    spelledOut: {},
  },
  sv: {
    name: 'Swedish',
    keys: 'aàáâãā b cç d eéèë f g h iíîïī j k l m nñ oó p q r s t uú v w x yÿü z å äæ öø',
    spelledOut: {},
  },
  de: {
    name: 'German',
    keys: 'aäáàăâåãā b cç d eéèĕêëē f gğ h iíìĭîïī j k l m nñ oöóòŏôøō p q r sş ß t uüúùŭûū v w x yÿ z',
    spelledOut: { ß: 'ss' },
  },
  es: {
    name: 'Spanish',
    keys: 'aáàăâåäãā b cç d eéèĕêëē f g h iíìĭîïī j k l m n ñ oóòŏôöøō p q r s t uúüùŭûū v w x yýÿ z',
    spelledOut: {},
  },
  fr: {
    name: 'French',
    keys: 'aàâáåäãā æ b cçć d eéèêëē f g h iîïíìī j k l m nñ oôóòöõø œ p q rř sš t uùûüúǔ v w x yÿ z',
    spelledOut: { æ: 'ae', œ: 'oe' },
  },
  it: {
    name: 'Italian',
    keys: 'aàáâåäã b cç d eéèêë f g h iìíîï j k l m nñ oòóôöõø p q r s t uùúûü v w x yÿ z',
    spelledOut: {},
  },
  pt: {
    name: 'Portuguese',
    keys: 'aáàâãăåäā b cç d eéêèĕëē f g h iíìĭîïī j k l m nñ oóòôõŏöøō p q r s t uúùŭûüū v w x yÿ z',
    spelledOut: {},
  },
  nl: {
    name: 'Dutch',
    keys: 'aáäàâåã b cç d eéëèê f g h iíïî j k l m nñ oóöôø p q r s t uúüùû v w x yýÿ z',
    spelledOut: {},
  },
  tr: {
    name: 'Turkish',
    keys: 'aáàăâåäãā b c ç d eéèĕêëē f g ğ h ı iíìĭîïī j k l m nñ oóòŏôøō ö p r s ş t uúùŭûū ü v yÿ z',
    spelledOut: {},
  },
  el: {
    name: 'Greek',
    keys: 'αάἀἄἂἆἁἅἃἇὰᾶ β γ δ εέἐἔἒἑἕἓὲ ζ ηήἠἤἢἦἡἥἣἧὴῆ θ ιίϊΐἰἴἲἶἱἵἳἷὶῖῒῗ κ λ μ ν ξ οόὄὂὃὸ π ρ σς τ υύϋΰὐὔὒὖὑὕὓὗὺῦῢῧ φ χ ψ ωώὤὢὦὥὣὧὼῶ',
    spelledOut: {},
  },
  ru: {
    name: 'Russian',
    keys: 'а б в г д её ж з и й к л м н о п р с т у ф х ц ч ш щ ъ ы ь э ю я',
    spelledOut: {},
  },
}

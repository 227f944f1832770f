// Written by dict/alphabets.ts from Unicode CLDR data; see docs/unicode-license.txt.

/** In `keys`, each group is a letter of the alphabet followed by those that count as it. */
export const ALPHABETS = {
  en: {
    name: 'English',
    keys: 'aáàăâåäãā b cç d eéèĕêëē f g h iíìĭîïī j k l m nñ oóòŏôöøō p q r s t uúùŭûüū v w x yÿ z',
  },
  sv: {
    name: 'Swedish',
    keys: 'aàáâãā b cç d eéèë f g h iíîïī j k l m nñ oó p q r s t uú v w x yÿü z å äæ öø',
  },
  de: {
    name: 'German',
    keys: 'aäáàăâåãā b cç d eéèĕêëē f gğ h iíìĭîïī j k l m nñ oöóòŏôøō p q r sş ß t uüúùŭûū v w x yÿ z',
    spelledOut: { ß: 'ss', ä: 'ae', ö: 'oe', ü: 'ue' },
  },
  es: {
    name: 'Spanish',
    keys: 'aáàăâåäãā b cç d eéèĕêëē f g h iíìĭîïī j k l m n ñ oóòŏôöøō p q r s t uúüùŭûū v w x yýÿ z',
  },
  fr: {
    name: 'French',
    keys: 'aàâáåäãā æ b cçć d eéèêëē f g h iîïíìī j k l m nñ oôóòöõø œ p q rř sš t uùûüúǔ v w x yÿ z',
    spelledOut: { æ: 'ae', œ: 'oe' },
  },
  it: {
    name: 'Italian',
    keys: 'aàáâåäã b cç d eéèêë f g h iìíîï j k l m nñ oòóôöõø p q r s t uùúûü v w x yÿ z',
  },
  pt: {
    name: 'Portuguese',
    keys: 'aáàâãăåäā b cç d eéêèĕëē f g h iíìĭîïī j k l m nñ oóòôõŏöøō p q r s t uúùŭûüū v w x yÿ z',
  },
  nl: {
    name: 'Dutch',
    keys: 'aáäàâåã b cç d eéëèê f g h iíïî j k l m nñ oóöôø p q r s t uúüùû v w x yýÿ z',
    digraphs: 'ij',
  },
  tr: {
    name: 'Turkish',
    keys: 'aáàăâåäãā b c ç d eéèĕêëē f g ğ h ı iíìĭîïī j k l m nñ oóòŏôøō ö p r s ş t uúùŭûū ü v yÿ z',
  },
  el: {
    name: 'Greek',
    keys: 'αάἀἄἂἆἁἅἃἇὰᾶ β γ δ εέἐἔἒἑἕἓὲ ζ ηήἠἤἢἦἡἥἣἧὴῆ θ ιίϊΐἰἴἲἶἱἵἳἷὶῖῒῗ κ λ μ ν ξ οόὄὂὃὸ π ρ σς τ υύϋΰὐὔὒὖὑὕὓὗὺῦῢῧ φ χ ψ ωώὤὢὦὥὣὧὼῶ',
  },
  ru: { name: 'Russian', keys: 'а б в г д её ж з и й к л м н о п р с т у ф х ц ч ш щ ъ ы ь э ю я' },
  af: {
    name: 'Afrikaans',
    keys: 'aáâàåäã b cç d eéèêë f g h iîïíì j k l m n oôöóò p q r s t uûúùü v w x yý z',
  },
  be: {
    name: 'Belarusian',
    keys: 'а б в г д е ё ж з і й к л м н о п р с т у ў ф х ц ч ш ы ь э ю я',
    digraphs: 'дж дз',
  },
  bg: { name: 'Bulgarian', keys: 'а б в г д еѐё ж з иѝ й к л м н о п р с т у ф х ц ч ш щ ъ ь ю я' },
  bs: {
    name: 'Bosnian',
    keys: 'a b c č ć d đ e f g h i j k l m n o p q r s š t u v w x y z ž',
    digraphs: 'dž lj nj',
  },
  ca: {
    name: 'Catalan',
    keys: 'aàáăâåäãā b cç d eéèĕêëē f g h iíïìĭîī j k l m nñ oóòŏôöøō p q r s t uúüùŭûū v w x yÿ z',
  },
  cs: {
    name: 'Czech',
    keys: 'aáàăâåäãā b cç č dď eéěèĕêëē f g h iíìĭîïī j k lľł m nňñ oóòŏôöøō p q rŕ ř s š tť uúůùŭûüū v w x yýÿ z ž',
    digraphs: 'ch',
  },
  cy: {
    name: 'Welsh',
    keys: 'aáàâäăåãā b cç d eéèêëĕē f g h iíìîïĭī j k l m nñ oóòôöŏøō p q r s t uúùûüŭū v wẃẁŵẅ x yýỳŷÿ z',
    digraphs: 'ch dd ff ng ll ph rh th',
  },
  da: {
    name: 'Danish',
    keys: 'aáàâ b cç d eéèêë f g h iíîï j k l m nñ oóô p q r s t uúùû v w x yÿü z æä øǿö å',
  },
  eo: { name: 'Esperanto', keys: 'a b c ĉ d e f g ĝ h ĥ i j ĵ k l m n o p r s ŝ t u ŭ v z' },
  et: {
    name: 'Estonian',
    keys: 'aáàâåãā b cç d eéèêëē f g h iíìîïī j k l m nñ oóòŏôøō p q r s š z ž t uúùûū v w õ ä ö ü x y',
  },
  fi: {
    name: 'Finnish',
    keys: 'aáàăâãąā b cćčċç dďðđ eéèêěëėęē f gğǧģǥ hȟħ iíîïįī j kǩķ lĺľļł m nńňñņŋ oóòôőõ p q rŕř sšśŝşș tťţțŧ uúùûůűųū v w x yýÿü zžźżʒǯ å äæ öø',
  },
  ga: { name: 'Irish', keys: 'aáå bḃ cċ dḋ eé fḟ gġ h ií j k l mṁ n oó pṗ q r sṡ tṫ uú v w x y z' },
  gl: {
    name: 'Galician',
    keys: 'aáàăâåäãā b cç d eéèĕêëē f g h iíïìĭîī j k l m n ñ oóòŏôöõøō p q r s t uúüùŭûū v w x y z',
  },
  hr: {
    name: 'Croatian',
    keys: 'a b c č ć d đ e f g h i j k l m n o p q r s š t u v w x y z ž',
    digraphs: 'dž lj nj',
  },
  hu: {
    name: 'Hungarian',
    keys: 'aàăâåäãā á b cç d eèĕêëē é f g h iìĭîïī í j k l m nñ oòŏôøō ó ö ő p q r s t uùŭûū ú ü ű v w x yÿ z',
    digraphs: 'cs ccs dz ddz dzs ddzs gy ggy ly lly ny nny sz ssz ty tty zs zzs',
  },
  id: {
    name: 'Indonesian',
    keys: 'aáàăâåäãā b cç d eéèĕêëē f g h iíìĭîïī j k l m nñ oóòŏôöøō p q r s t uúùŭûüū v w x yÿ z',
  },
  is: {
    name: 'Icelandic',
    keys: 'a á b c d ð e é f g h i í j k l m n o ó p q r s t u ú v w x y ý z þ æ ö',
  },
  lt: {
    name: 'Lithuanian',
    keys: 'aáàã ą b c č d eéèẽ ę ė f g h iíìĩ į y j k l m nñ oóòõ p r s š t uúùũ ų ū v z ž',
  },
  lv: {
    name: 'Latvian',
    keys: 'a ā b c č d e ē f g ģ h i y ī j k ķ l ļ m n ņ o p q r s š t u ū v w x z ž',
  },
  mk: {
    name: 'Macedonian',
    keys: 'а б в г д ѓ еѐ ж з ѕ иѝ ј к л љ м н њ о п р с т ќ у ф х ц ч џ ш',
  },
  ms: { name: 'Malay', keys: 'a b c d e f g h i j k l m n o p q r s t u v w x y z' },
  mt: {
    name: 'Maltese',
    keys: 'aà b ċ c d eè f ġ g h ħ iì j k l m n oò p q r s t uù v w x y ż z',
    digraphs: 'għ',
  },
  no: {
    name: 'Norwegian',
    keys: 'aàáǎã b cčç dđ eéèê f g h ií j k l m nńñ oóòô p q r sš t uú v w x yü zž æä øö å',
  },
  pl: {
    name: 'Polish',
    keys: 'aàâåä ą b cç ć d eéèêë ę f g h iîï j k l ł m n ń oôö ó p q r s ś t uùûü v w x yÿ z ź ż',
  },
  ro: {
    name: 'Romanian',
    keys: 'aáàåä ă â b cç d eéèêë f g h i î j k l m nñ oö p q r s șş t țţ uü v w x y z',
  },
  sk: {
    name: 'Slovak',
    keys: 'aáàăâåā ä b cç č dď eéèĕêëē f g h iíìĭîïī j k lĺľ m nňñ oóòŏöőøō ô p q rŕ s š tť uúùŭûüűū v w x yýÿ z ž',
    digraphs: 'dz dž ch',
  },
  sl: {
    name: 'Slovenian',
    keys: 'aáàăâåäā b cç č ć d đ eéèĕêëē f g h iíìĭîïī j k l m nñ oóòŏôöøō p q r s š t uúùŭûüū v w x yÿ z ž',
  },
  sq: {
    name: 'Albanian',
    keys: 'a b c ç d e ë f g h i j k l m n o p q r s t u v x y z',
    digraphs: 'dh gj ll nj rr sh th xh zh',
  },
  sr: { name: 'Serbian', keys: 'а б в г д ђ е ж з и ј к л љ м н њ о п р с т ћ у ф х ц ч џ ш' },
  uk: {
    name: 'Ukrainian',
    keys: 'а б в г ґ д её є ж з и і ї й к л м н о п р с т у ф х ц ч ш щ ь ю я',
  },
}

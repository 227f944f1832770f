export const times = (count: number, make) => Array.from({ length: count }, (_, n) => make(n))

export const maskRelatives = (word: string, text: string): string =>
  text.replace(/[a-z]+/gi, (token) =>
    token.toLowerCase().includes(word.slice(0, Math.max(4, word.length - 3))) ? '___' : token,
  )

import type { Client } from './client.js'

const LIST = `resultsId version maxAttempts wordList { id name size picture }
  wordsAndClues { word spelling clue }`

const withId = (list) => ({ id: list.wordList.id, ...list })

/** A different playable word for each number. */
export const wordOf = (n: number) => `w${String(n).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`

export async function createList(author: Client, variables: object) {
  const { createSharedList } = await author.ask(
    `mutation ($entries: [EntryInput!]!, $language: String! = "en", $maxAttempts: Int, $picture: Picture, $requestId: ID) {
      createSharedList(name: "Spelling", entries: $entries, language: $language, maxAttempts: $maxAttempts, picture: $picture, requestId: $requestId) {
        sharedList { ${LIST} }
      }
    }`,
    variables,
  )
  return withId(createSharedList.sharedList)
}

export async function editList(author: Client, variables: object) {
  const { editSharedList } = await author.ask(
    `mutation ($id: ID!, $version: Int!, $name: String, $entries: [EntryInput!], $maxAttempts: Int, $picture: Picture) {
      editSharedList(id: $id, version: $version, name: $name, entries: $entries, maxAttempts: $maxAttempts, picture: $picture) {
        sharedList { ${LIST} }
      }
    }`,
    variables,
  )
  return withId(editSharedList.sharedList)
}

export async function readOwnList(author: Client, id: string) {
  const query = `query ($id: ID!) { mySharedList(id: $id) { ${LIST} } }`
  return withId((await author.ask(query, { id })).mySharedList)
}

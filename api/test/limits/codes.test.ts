import t from 'tap'
import { startApp } from '../support/app.js'
import { post } from '../support/client.js'
import { times } from '../support/times.js'

const [SCHOOL, HOME] = ['192.0.2.1', '192.0.2.2']
const WRONG = '99999999'

async function startSite(t, setup = {}) {
  let issued = 0
  const random = (limit) => (limit === 10 ** 8 ? issued++ : 0)
  const { url } = await startApp(t, { trustProxy: true, random, ...setup })
  const send = (address, name, query, headers = {}) =>
    post(url, query, {}, { 'x-forwarded-for': address, 'x-client': name, ...headers })

  return {
    send,
    reissue: () => issued--,
    async openRoom(address) {
      const query = 'mutation { createRoom { token room { id code } } }'
      const { token, room } = (await send(address, 'teacher', query)).data.createRoom
      return { token, ...room }
    },
    /** Types a code some times in one request, and gives how many were let in, wrong or refused. */
    async type(address, name, code, count = 1) {
      const fields = times(count, (n) => `c${n}: invitation(code: "${code}") { __typename }`)
      const { data, errors = [] } = await send(address, name, `{ ${fields} }`)
      const found = Object.values(data).filter(Boolean).length
      return { found, wrong: count - found - errors.length, refused: errors.length }
    },
  }
}

/** As a program that takes a new name for each ten codes. Gives how many were answered. */
async function guess(site, names, addressOf) {
  let answered = 0
  for (let n = 0; n < names; n++)
    answered += (await site.type(addressOf(n), `n${n}`, WRONG, 10)).wrong
  return answered
}

t.test('when 120 pupils mistype, and one keeps at it, the rest still get in', async (t) => {
  const site = await startSite(t)
  const { code } = await site.openRoom(HOME)
  for (let n = 0; n < 120; n++) await site.type(SCHOOL, `pupil ${n}`, WRONG)
  t.has(await site.type(SCHOOL, 'prankster', WRONG, 100), { wrong: 10, refused: 90 })
  for (let n = 0; n < 7; n++) await site.type(SCHOOL, 'prankster', WRONG, 100)

  t.has(await site.type(SCHOOL, 'pupil 0', code), { found: 1 })
  t.has(await site.type(SCHOOL, 'prankster', code), { refused: 1 })
  t.has(await site.type(SCHOOL, 'pupil 1', '1234', 50), { refused: 0 }, 'what is no code is free')
})

t.test('a program at a school cannot shut out the codes that are in use there', async (t) => {
  const site = await startSite(t)
  const [typed, foreign] = [await site.openRoom(HOME), await site.openRoom(HOME)]
  await site.type(SCHOOL, 'early', typed.code)
  t.equal(await guess(site, 65, () => SCHOOL), 600)

  const own = await site.openRoom(SCHOOL)
  const authorization = `Bearer ${own.token}`
  const asTeacher = async (query) => (await site.send(SCHOOL, '', query, { authorization })).data
  const { shareList } = await asTeacher(
    'mutation { shareList(name: "a", text: "cat") { sharedList { wordList { id } } } }',
  )
  const { id } = shareList.sharedList.wordList
  const list = (await asTeacher(`mutation { createListCode(id: "${id}") { code } }`)).createListCode
  for (const { code } of [own, list, typed])
    t.has(await site.type(SCHOOL, 'late', code), { found: 1 })
  t.has(await site.type(SCHOOL, 'late', foreign.code), { refused: 1 }, 'but finds no other')

  await asTeacher(`mutation { closeRoom(roomId: "${own.id}") { deletedId } }`)
  site.reissue()
  site.reissue()
  t.equal((await site.openRoom(HOME)).code, own.code)
  t.has(await site.type(SCHOOL, 'late', own.code), { refused: 1 }, 'nor one that is issued again')
})

for (const [trick, addressOf] of Object.entries({
  'a port': (n) => `192.0.2.7:${1000 + n}`,
  'another spelling': (n) => ['192.0.2.7', '::ffff:192.0.2.7', `[::ffff:c000:207]:${n}`][n % 3],
  'new addresses in one /64': (n) => `2001:db8:0:1:${n}::1`,
  'no address at all': (n) => `unknown-${n}`,
})) {
  t.test(`${trick} gains no guesses`, async (t) => {
    const site = await startSite(t)
    const { code } = await site.openRoom(HOME)
    t.equal(await guess(site, 62, addressOf), 600)
    t.has(await site.type(addressOf(99), 'new', code), { refused: 1 })
    t.has(await site.type('2001:db8:0:2::1', 'neighbour', code), { found: 1 })
  })
}

t.test('a whole /48 has the guesses of ten addresses', async (t) => {
  const site = await startSite(t)
  t.equal(await guess(site, 602, (n) => `2001:db8:0:${n}::1`), 6000)
})

t.test('each code counts as a request', async (t) => {
  const site = await startSite(t, { rateLimit: 20 })
  const { code } = await site.openRoom(SCHOOL)
  t.has(await site.type(SCHOOL, 'pupil', code, 30), { found: 19 })
})

import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { keyOf } from '../../../core/game/tiles'
import { MAX_MOVES_BEFORE_EXCHANGE } from '../../../engine/rules/referee'
import { showWords } from '../../../engine/rules/refusal'
import { replay } from '../../../engine/room/roomState'
import { joinRoom, openRoom, seededRandom, wordAt } from '../../fixtures/practice'

function sitDown(bag = 'CATSQ_E' + 'DOGSZXE' + 'ABCDEFGHIJ', options = {}) {
  const { room, events } = openRoom({ bag: [...bag], ...options })
  return { room, events, north: joinRoom(room, 0), south: joinRoom(room, 1) }
}

const lettersOf = (reply) => reply.payload.rack.map(({ letter }) => letter).join('')
const tiles = (letters) => wordAt('A1', 'across', letters).map(({ tile }) => tile)

describe('a board move', () => {
  const stray = 'Placed tiles were not legally placed. Starting at tile placed at pos: '

  it.each([
    ['no tiles', [], 'No tiles were placed in the move.'],
    ['a first word off the star', wordAt('A1', 'across', 'CAT'), 'First move must go through the star.'],
    ['a gap', wordAt('H8', 'across', 'CA.T'), `${stray}Pos 11 8 "K8"`],
    ['a bend', [...wordAt('H8', 'across', 'CA'), ...wordAt('I9', 'down', 'T')], `${stray}Pos 9 9 "I9"`],
    [
      'two tiles on a square',
      [...wordAt('H8', 'across', 'AT'), ...wordAt('H8', 'down', 'C')],
      'Move replaces a tile already on the board at Pos 8 8 "H8"',
    ],
    ['one letter', wordAt('H8', 'across', 'A'), 'The following words are not in the scrabble dictionary: ["A"]'],
    ["another's tiles", wordAt('H8', 'across', 'DOG'), 'Those tiles are not all on your rack.'],
    ['a tile used twice', wordAt('H8', 'across', 'TAT'), 'Those tiles are not all on your rack.'],
    ['a blank used twice', wordAt('H8', 'across', 'dAd'), 'Those tiles are not all on your rack.'],
    [
      'a blank with no letter',
      wordAt('H8', 'across', 'CA_'),
      'A played blank tile must be given a letter at Pos 10 8 "J8"',
    ],
    ["a blank with another set's letter", wordAt('H8', 'across', 'Añ'), 'Not a letter of this game: ["\\209"]'],
  ])('is refused for %s, and changes nothing', async (_, placements, error) => {
    const { north, room, events } = sitDown()
    const { game } = room.state
    expect(await north.request('boardMove', placements)).toEqual({ command: 'error', payload: { error } })
    expect(room.state.game).toBe(game)
    expect(events).toHaveLength(1)
  })

  it('must be in turn, on empty squares, joined to the board, and spell every word', async () => {
    const { north, south } = sitDown()
    const errorFor = async (...word) => (await south.request('boardMove', wordAt(...word))).payload.error
    expect(await errorFor('H8', 'across', 'DOG')).toBe('Not your move')
    await north.request('boardMove', wordAt('H8', 'across', 'CAT'))
    expect(await errorFor('H8', 'down', 'DOG')).toMatch(/^Move replaces a tile/)
    expect(await errorFor('A1', 'down', 'DOG')).toBe('Placed tiles do not connect with an existing word on the board.')
    expect(await errorFor('H9', 'across', 'DOG')).toMatch(/dictionary: \["CD","AO","TG"\]$/)
  })

  it("is scored with the set's values, not the client's, and lists the drawn tiles first", async () => {
    const { north, room } = sitDown()
    const placements = wordAt('H8', 'across', 'CAb')
    placements[0].tile.value = 99
    expect(lettersOf(await north.request('boardMove', placements))).toBe('ABCTSQE')
    expect(room.state.game.scores).toEqual([8, 0])
  })
})

describe('in Spanish', () => {
  const sitDownWith = (north, south = 'AAAAAAA') => sitDown([...north, ...south, ...'EEEEEEE'], { language: 'es' })
  const played = (seat, word) => ({
    type: 'played',
    seat,
    at: 0,
    tiles: wordAt('H8', 'across', word).map(({ pos, tile }) => ({ ...pos, letter: tile.letter, blank: false })),
  })

  it.each([
    ['OCHOAAA', 'OCHO', 'C and H'],
    ['ELLAAAA', 'ELLA', 'L and L'],
    ['PERO_AA', 'PERrO', 'R and R'],
  ])('a move from %s may not spell a digraph with two tiles', async (rack, word, pair) => {
    const reply = await sitDownWith(rack).north.request('boardMove', wordAt('H8', 'across', word))
    expect(reply.payload.error).toBe(`Cannot place ${pair} consecutively`)
  })

  it('that holds for a crossing word, and for a pair of one old tile and one new', async () => {
    const { north, south } = sitDownWith('ELAAAAA', 'LAOOOOO')
    await north.request('boardMove', wordAt('H8', 'across', 'EL'))
    const reply = await south.request('boardMove', wordAt('I9', 'across', 'LA'))
    expect(reply.payload.error).toBe('Cannot place L and L consecutively')
  })

  it('a stored move with such a pair replays, and its word can be built on', async () => {
    const { events } = sitDownWith('OCHOAAA', 'SAAAAAA')
    const { room } = openRoom({ events: [...events, played(0, 'OCHO')] })
    const reply = await joinRoom(room, 1).request('boardMove', wordAt('L8', 'across', 'S'))
    expect(reply.command).toBe('boardMoveSuccess')
  })

  it('a stored word that the list lacks replays', () => {
    const { events } = sitDownWith('ZXQAAAA')
    expect(replay([...events, played(0, 'ZXQ')]).game.scores).toEqual([46, 0])
  })
})

describe('a potential score', () => {
  it('is 0 for nothing and for an illegal placement, and true for a first word after a pass', async () => {
    const { north, south } = sitDown()
    const scoreOf = async (placements) => (await south.request('potentialScore', placements)).payload.potentialScore
    const dog = wordAt('H8', 'across', 'DOG')
    expect([await scoreOf(dog), await scoreOf([]), await scoreOf(wordAt('A1', 'across', 'DOG'))]).toEqual([10, 0, 0])
    await north.request('passMove')
    expect(await scoreOf(dog)).toBe(10)
    expect((await south.request('boardMove', dog)).command).toBe('boardMoveSuccess')
  })
})

describe('an exchange', () => {
  it('takes an assigned blank for a blank', async () => {
    const { north, room } = sitDown()
    expect(lettersOf(await north.request('exchangeMove', tiles('Qz')))).toBe('ABCATSE')
    expect(room.state.game.bag.map(keyOf).sort().join('')).toBe('CDEFGHIJQ_')
  })

  it('needs as many tiles in the bag as are returned', async () => {
    const { north } = sitDown('CATSQ_E' + 'DOGSZXE' + 'J')
    expect((await north.request('exchangeMove', tiles('CAT'))).payload.error).toMatch(/the bag holds at least 3/)
    expect(lettersOf(await north.request('exchangeMove', tiles('C')))).toBe('JATSQ_E')
    const refusal = await sitDown('CATSQ_E' + 'DOGSZXE').north.request('exchangeMove', tiles('C'))
    expect(refusal.payload.error).toBe('Cannot exchange letters when the bag is empty.')
  })

  it('wastes the turn when it is empty, but cannot go on for ever', async () => {
    const { north, south, room } = sitDown(undefined, { limits: { framesPerSecond: 1e6 } })
    for (let move = 0; move < MAX_MOVES_BEFORE_EXCHANGE; move++)
      await (move % 2 ? south : north).request('exchangeMove', [])
    expect(room.state.game.turns).toHaveLength(MAX_MOVES_BEFORE_EXCHANGE)
    expect((await north.request('exchangeMove', [])).payload.error).toMatch(/after 2000 moves/)
  })
})

it('ends the game when everyone has passed twice in a row, with only gameFinished for the last pass', async () => {
  const { north, south } = sitDown()
  await north.request('passMove')
  await south.request('exchangeMove', [])
  for (const player of [north, south, north]) await player.request('passMove')
  north.frames.length = 0
  expect((await south.request('passMove')).command).toBe('passMoveSuccess')

  const players = [
    { name: 'north', score: -17, endBonus: -17 },
    { name: 'south', score: -25, endBonus: -25 },
  ]
  const summary = { type: 'gameEnd', players, lastMoveScore: null, wordsMade: [] }
  expect(north.frames).toEqual([{ command: 'gameFinished', payload: { moveNumber: 6, placed: null, summary } }])
  expect((await north.request('passMove')).payload.error).toBe('Game is not in progress.')
})

it("escapes words as Haskell's show does", () => {
  expect(showWords(['PAÑOS', 'Ñ1', 'ÑÑ', '"'])).toBe(String.raw`["PA\209OS","\209\&1","\209\209","\""]`)
})

it('never loses or makes a tile, whatever is asked, and its log replays to the same game', async () => {
  const step = fc.record({
    seat: fc.nat(1),
    command: fc.constantFrom('boardMove', 'boardMove', 'exchangeMove', 'passMove'),
    slots: fc.array(fc.nat(6), { maxLength: 3 }),
    square: fc.constantFrom('H8', 'G8', 'H7', 'H9', 'I9', 'G6'),
    direction: fc.constantFrom('across', 'down'),
  })
  const census = ({ board, bag, racks }) => [...board.filter(Boolean), ...bag, ...racks.flat()].map(keyOf).sort()
  const accepted = new Set()

  const property = fc.asyncProperty(fc.nat(), fc.array(step, { minLength: 30, maxLength: 60 }), async (seed, steps) => {
    const { room, events } = openRoom({ random: seededRandom(seed), lexicon: { has: () => true } })
    const players = [joinRoom(room, 0), joinRoom(room, 1)]
    const everyTile = census(room.state.game)
    for (const { seat, command, slots, square, direction } of steps) {
      const letters = slots.map((slot) => room.state.game.racks[seat][slot].letter ?? 'e').join('')
      const payload = command === 'boardMove' ? wordAt(square, direction, letters) : tiles(letters)
      accepted.add((await players[seat].request(command, payload)).command)
      expect(census(room.state.game)).toEqual(everyTile)
    }
    expect(replay(events).game).toEqual(room.state.game)
  })
  await fc.assert(property, { seed: 1, numRuns: 100 })
  expect([...accepted].sort()).toEqual(['boardMoveSuccess', 'error', 'exchangeMoveSuccess', 'passMoveSuccess'])
})

import { expect, it } from 'vitest'
import { EMPTY_BOARD } from '../../../core/game/board'
import { HOUSE_RULES } from '../../../core/game/rules'
import { ENGLISH_TILES } from '../../../core/languages/tileSets'
import { tileOf } from '../../../engine/rules/bag'
import { createLexicon } from '../../../engine/words/lexicon'
import { bundleWorker } from '../../../server/computer/bundle'
import { createComputerThread } from '../../../server/computer/thread'

const rack = [...'CATDOGQ'].map((letter) => tileOf(ENGLISH_TILES, letter))
const situation = {
  rules: HOUSE_RULES,
  board: EMPTY_BOARD,
  rack,
  exchangeable: 0,
  isBagEmpty: false,
  players: 2,
  scorelessTurns: 0,
}
const wordOf = ({ placements }) => placements.map(({ tile }) => tile.letter).join('')

it("chooses with each game's own words, and starts a new thread after one fails", async () => {
  const chooseMove = createComputerThread(await bundleWorker())
  const lexicons = ['cat', 'dog'].map((word) => createLexicon([word], ENGLISH_TILES))
  const words = async () => (await Promise.all(lexicons.map((one) => chooseMove(situation, 'strong', one)))).map(wordOf)
  expect(await words()).toEqual(['CAT', 'DOG'])
  await expect(chooseMove({ ...situation, rack: null }, 'strong', lexicons[0])).rejects.toThrow()
  expect(await words()).toEqual(['CAT', 'DOG'])
})

import { createWordify, type GameState } from 'wordify-ui/bundle'
import { readCgp, readGcg, writeGcg, type GameRecordWithRules } from 'wordify-ui/core'
import { chooseMove, loadWords, makeMove, newGame, recordOf, Refusal, stateFor } from 'wordify-ui/engine'

const words = await loadWords('en')
let game = newGame({ language: 'en', names: ['North', 'South'] })
game = makeMove(game, 0, chooseMove(game, 'club', words), words)

const initialState: GameState = stateFor(game, null)
createWordify(document.body, {
  initialState,
  onMove: async (move) => stateFor(makeMove(game, 1, move, words), 1),
})

export const record: string = writeGcg(recordOf(game))
// A host that publishes its own declarations must be able to name each type that it is given.
export const positionIn = (text: string) => readCgp(text)
export const records: GameRecordWithRules[] = [recordOf(game), readGcg(record)]
export const language: Parameters<typeof loadWords>[0] = 'en'
export const codeOf = (error: unknown): string | undefined => (error instanceof Refusal ? error.code : undefined)

// @ts-expect-error A state is not a number, as it would be allowed to be if it were `any`.
export const wrong: number = stateFor(game, 0)

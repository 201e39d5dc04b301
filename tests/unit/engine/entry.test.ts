import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { expect, it } from 'vitest'

const ENTRY = new URL('../../../dist/engine.js', import.meta.url).href
const { loadWords, WordListError } = await import(ENTRY)

it.each([
  ['en', 'QUIZ'],
  ['es', 'AÑO'],
  ['FR', 'WAGON'],
])('loads the built words of %s, once', async (language, word) => {
  const words = await loadWords(language)
  expect(words.has(word)).toBe(true)
  expect(await loadWords(language)).toBe(words)
})

it("takes a club's list, or says what is wrong with it", async () => {
  const words = await loadWords('en', { list: 'zzyzx\ncat\n', name: 'Ours' })
  expect([words.name, words.has('ZZYZX'), words.has('DOG')]).toEqual(['Ours', true, false])
  await expect(loadWords('en', { list: '' })).rejects.toThrow(WordListError)
  await expect(loadWords('en', { words: 'cat' })).rejects.toThrow('takes only { list, name }')
  await expect(loadWords('de')).rejects.toThrow('language')
})

it('plays a move on a thread of plain Node', async () => {
  const script = `
    import { parentPort } from 'node:worker_threads'
    import { chooseMove, loadWords, makeMove, newGame, stateFor } from '${ENTRY}'
    const words = await loadWords('en')
    const game = newGame({ language: 'en', names: ['North', 'South'] })
    parentPort.postMessage(stateFor(makeMove(game, 0, chooseMove(game, 'club', words), words), 1))`
  const [state] = await once(new Worker(new URL(`data:text/javascript,${encodeURIComponent(script)}`)), 'message')
  expect(state).toMatchObject({ playerToMove: 1, moveHistory: [expect.anything()] })
})

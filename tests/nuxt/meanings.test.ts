import { describe, expect, it, vi } from 'vitest'
import { TILE_SETS } from '../../core/languages/languages'
import { makeMove, newGame, stateFor } from '../../engine/game/game'
import WordifyGame from '../../layers/wordify/components/WordifyGame.vue'
import { readSettings } from '../../layers/wordify/table/options'
import { definitions, transcriptAt } from '../browser/support/frames'
import { mount, openGame, wait } from './support/table'

const WORDS = { graph: {}, tileSet: TILE_SETS.en, has: () => true }
const FELINE = { playable: true, meanings: [{ partOfSpeech: 'noun', definition: 'a <b>feline</b>', example: null }] }

const openPlayed = (options, after) => openGame({ frame: transcriptAt('english-two-players').frame, options, after })

async function askInHistory(define) {
  const table = await openPlayed({ define })
  await table.view.click('word')
  return table
}

/** The first seat has laid two tiles from the centre. */
function afterOneWord() {
  const game = newGame({ language: 'en', names: ['north', 'south'], seed: 1 })
  const tiles = stateFor(game, 0).rack.filter(({ type }) => type === 'letter')
  const placements = tiles.slice(0, 2).map((tile, at) => ({ pos: { x: 8 + at, y: 8 }, tile }))
  return makeMove(game, 0, { type: 'boardMove', placements }, WORDS)
}

describe('define', () => {
  it('answers a word of the history as text, and sends nothing', async () => {
    const define = vi.fn(async () => FELINE)
    const { view, server } = await askInHistory(define)
    expect(define).toHaveBeenCalledExactlyOnceWith(view.text('word'))
    expect(view.text('meaning', view.part('word-card'))).toBe('noun a <b>feline</b>')
    expect([view.text('word-card'), server.payloads('askDefinition')]).toEqual([expect.stringMatching('Playable'), []])
  })

  it.each([0, null])('answers in the card of a pressed tile, for seat %s', async (seat) => {
    const [define, onChat] = [vi.fn(async () => FELINE), vi.fn()]
    const initialState = stateFor(afterOneWord(), seat)
    const { view } = await mount(WordifyGame, { initialState, onMove() {}, onChat, define })
    await view.click(view.square('H8'))
    expect([view.text('word-card'), define.mock.calls]).toEqual([expect.not.stringContaining('Everyone'), []])
    await view.click('ask-meaning')
    expect([view.text('word-card'), onChat.mock.calls]).toEqual([expect.stringContaining('feline'), []])
  })

  it.each([null, { playable: null, meanings: null }, { meanings: [{ definition: null }] }])(
    'reads %j as not found',
    async (answer) => {
      const { view } = await askInHistory(async () => answer)
      expect(view.text('word-card')).toContain('Definition not found')
    },
  )

  it.each([
    ['a rejection', () => Promise.reject(new Error('down')), 0, 'could not be looked up'],
    ['a throw', () => JSON.parse('{'), 0, 'could not be looked up'],
    ['no answer', () => new Promise(() => {}), 6000, 'slow to answer'],
  ])('tells of %s, and asks again', async (_, first, delay, text) => {
    const { view } = await askInHistory(vi.fn(async () => FELINE).mockImplementationOnce(first))
    await wait(delay)
    expect(view.text('word-card')).toContain(text)
    await view.click('retry-meaning')
    expect([view.text('meaning'), view.part('retry-meaning')]).toEqual(['noun a <b>feline</b>', null])
  })

  it('names the field of a bad answer or option', async () => {
    const { view } = await askInHistory(async () => ({ meanings: [{ definition: {} }] }))
    expect(view.text('word-card')).toContain('could not be looked up')
    expect(console.error.mock.calls[0][0].message).toContain('meanings[0].definition')
    console.error.mockClear()
    expect(() => readSettings({ define: 'yes' })).toThrow('options.define')
  })

  it('is gone when a shared device changes hands', async () => {
    const game = afterOneWord()
    const props = { initialState: stateFor(game, 1), isLocal: true, define: async () => FELINE }
    const { view, wrapper } = await mount(WordifyGame, props)
    await view.click('word')
    expect(view.text('word-card')).toContain('feline')
    wrapper.vm.updateState(stateFor(makeMove(game, 1, { type: 'pass' }, WORDS), 0))
    await wait()
    expect(view.part('word-card')).toBeNull()
  })

  it.each([
    [true, ['noun a <b>feline</b>']],
    [false, []],
  ])('adds to the dictionary panel, and not to a chat: isLocal %s', async (isLocal, meanings) => {
    const { view } = await openPlayed({ isLocal, define: async () => FELINE }, [definitions(0, 'cat', [], 5)])
    expect(view.texts('word-card')).toEqual(meanings)
  })
})

it('with onMove, the history’s words are buttons only while there is a define', async () => {
  const { view, wrapper } = await mount(WordifyGame, { initialState: stateFor(afterOneWord(), 0), onMove() {} })
  expect(view.part('word').tagName).toBe('SPAN')
  await wrapper.setProps({ define: async () => FELINE })
  expect(view.part('word').tagName).toBe('BUTTON')
})

import { readFileSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { FRENCH_TILES } from 'wordify-ui/core'
import { boardMove, chat, initialise, passMove, players, transcriptAt } from '../browser/support/frames'
import { openGame, textOf, wait } from './support/table'

const OPENING = boardMove(0, 'H8', 'HELLO')
const awaitingSouth = () => initialise({ moves: [OPENING] })
const rootOf = (view) => view.all('.wordify')[0]

/** Stands in for Web Audio, and lists the pitch of each tone started. */
function listen() {
  const pitches = []
  const level = { setValueAtTime() {}, exponentialRampToValueAtTime() {} }
  vi.stubGlobal(
    'AudioContext',
    class {
      currentTime = 0
      close() {}
      createGain = () => ({ gain: level, connect() {} })
      createOscillator() {
        const frequency = {}
        return { frequency, connect: (next) => next, start: () => pitches.push(frequency.value), stop() {} }
      }
    },
  )
  return () => pitches.splice(0)
}

it('speaks to the player, and marks their card', async () => {
  const { view } = await openGame({ frame: awaitingSouth() })
  expect(view.parts('player').map(({ dataset }) => 'me' in dataset)).toEqual([true, false])
  expect(textOf(rootOf(view))).toContain('You played HELLO for 10 points')
})

it("keeps a host's own sentence for a move, where it gave none for the player's", async () => {
  const { view } = await openGame({ frame: awaitingSouth(), options: { messages: { played: '{name}: {words}' } } })
  expect(textOf(rootOf(view))).toContain('north: HELLO')
})

it('follows any locale in its plurals and its lang, and speaks French', async () => {
  const messages = { tilesInBag: { one: '{count} płytka', few: '{count} płytki', other: '{count} płytek' } }
  const frame = initialise({ moves: [], tilesRemaining: 86 })
  const { view, wrapper } = await openGame({ frame, options: { locale: 'pl_pl', messages } })
  expect(rootOf(view).lang).toBe('pl-PL')
  await wrapper.setProps({ messages: { points: { one: 'punkt', few: 'punkty', other: 'punktów' } } })
  expect(view.rackTile('C').getAttribute('aria-label')).toBe('C, punkty')
  await wrapper.setProps({ locale: 'fr-CA', messages: null, tileSet: FRENCH_TILES })
  expect([rootOf(view).lang, view.text('submit')]).toEqual(['fr', 'Jouer'])
})

describe('a moment', () => {
  it("lands an opponent's tiles in order, counts their score up and celebrates a bingo, for a while", async () => {
    const { view, server } = await openGame({ frame: awaitingSouth() })
    const bingo = boardMove(1, 'B9', 'RETAINS', 78)
    bingo.payload.players = players([10, 78])
    await server.send(bingo)
    expect(view.all('[data-landing]').map(({ style }) => style.getPropertyValue('--wf-order'))).toEqual([...'0123456'])
    expect(view.parts('player-score').map(textOf)).toEqual(['10', '78'])
    expect(view.parts('player-score')[1].style.getPropertyValue('--wf-from')).toBe('0')
    expect(view.part('celebration').innerHTML).toContain('Bingo! +78')
    expect(textOf(rootOf(view))).toContain('Bingo! south played RETAINS for 78 points')
    await wait(3000)
    expect(view.all('[data-landing], [data-part=celebration]')).toEqual([])
  })

  it('celebrates a win, lists the end bonuses and offers another game', async () => {
    const { frame, moves, options } = transcriptAt('english-two-players', 23)
    const onPlayAgain = vi.fn()
    const { view, server } = await openGame({ frame, options: { ...options, onPlayAgain } })
    await server.send(moves.at(-1))
    expect(view.part('celebration').innerHTML).toContain('You win!')
    expect(view.texts('bonus-row')).toEqual(['End bonus-1north (you)310', 'End bonus+1south240'])
    await view.click('play-again')
    expect(onPlayAgain.mock.calls).toEqual([[]])
  })
})

describe('sound', () => {
  it('is off until the host or the player turns it on', async () => {
    const heard = listen()
    const { view } = await openGame()
    await view.type('A1', 'c')
    expect(heard()).toEqual([])
    await view.chooseInMenu('open-settings')
    await view.click(view.button('Sound'))
    await view.click('close-dialog')
    await view.type('B1', 'a')
    expect(heard()).toHaveLength(1)
  })

  it('marks a turn, a message and a refusal, and not a backlog', async () => {
    const heard = listen()
    vi.setSystemTime(Date.now() + 3_600_000)
    const { view, server } = await openGame({
      frame: awaitingSouth(),
      after: [chat(1, 'old')],
      options: { sound: true },
    })
    server.greeting = [initialise({ moves: [OPENING, passMove(1), passMove(2)] }), chat(2, 'missed')]
    await server.dropAndReturn()
    await wait(2000)
    expect(heard()).toEqual([])
    const sounds = []
    for (const act of [
      () => server.send(passMove(3)),
      () => server.send(chat(3, 'new')),
      () => view.type('A1', '{Enter}{Escape}c'),
    ]) {
      await act()
      sounds.push(heard().join())
    }
    expect(new Set(sounds.filter(Boolean)).size).toBe(3)
  })
})

describe('what the player keeps', () => {
  it("includes their settings, for every game, over the host's defaults", async () => {
    const { view, unmount } = await openGame({ options: { theme: 'light' } })
    await view.chooseInMenu('open-settings')
    for (const name of ['Dark', 'Colour-blind', 'Premium labels']) await view.click(view.button(name))
    await unmount()
    const other = await openGame({ options: { theme: 'light', gameId: 'two' } })
    expect({ ...rootOf(other.view).dataset }).toMatchObject({ theme: 'dark', colours: 'colourBlind', labels: 'off' })
  })

  it('includes their notes, for one game, which are sent to nobody', async () => {
    const { view, server, reload } = await openGame()
    await view.user.type(view.part('notes'), 'keep the S')
    const again = await reload()
    expect(again.view.part('notes').value).toBe('keep the S')
    expect(JSON.stringify(server.received)).not.toContain('keep')
    await again.unmount()
    expect((await openGame({ options: { gameId: 'two' } })).view.part('notes').value).toBe('')
  })

  it('opens from version 1', async () => {
    const stored = JSON.parse(readFileSync('tests/fixtures/stored-settings-and-notes-v1.json', 'utf8'))
    for (const [key, record] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(record))
    const { view } = await openGame()
    expect({ ...rootOf(view).dataset }).toMatchObject({ theme: 'dark', colours: 'sand', coordinates: 'on' })
    expect(view.part('notes').value).toBe('QI at 8A?')
  })
})

it("sorts the rack in the set's order, round the tiles that are laid", async () => {
  const { view } = await openGame({ frame: initialise({ rack: '_TSCRAE' }) })
  await view.type('A1', 's')
  await view.click('sort')
  view.expectDraft('ACERT_', { A1: 'S' })
})

it('is an empty table until the server speaks, when it is given no state', async () => {
  const { view, server } = await openGame({ frame: { command: 'hello', payload: 1 }, options: { initialState: null } })
  expect([view.parts('player'), view.parts('tile')]).toEqual([[], []])
  expect(textOf(rootOf(view))).toContain('Connecting…')
  await server.send(initialise())
  view.expectDraft('CATSER_')
})

it('tells an observer that the players cannot hear, and gives no box to one who cannot chat', async () => {
  const { view, wrapper } = await openGame({ frame: initialise({ rack: null, playerNumber: null }) })
  expect(textOf(rootOf(view))).toContain('The players cannot hear observers.')
  await wrapper.setProps({ canChat: false })
  expect([view.part('chat-input'), textOf(rootOf(view)).includes('Only the players can chat here.')]).toEqual([
    null,
    true,
  ])
})

describe('on one device', () => {
  it('hides each rack, and all that would give it away, until its player asks', async () => {
    const { view, server } = await openGame({ options: { isLocal: true } })
    expect([view.rack(), view.part('tiles-remaining').tagName]).toEqual([[], 'P'])
    expect(view.part('export')).toBeFalsy()
    await view.click('show-rack')
    expect(view.part('export')).toBeTruthy()
    await view.user.type(view.part('notes'), 'mine')
    view.expectDraft('CATSER_')
    await server.send(initialise({ rack: 'DOG', playerNumber: 2, playerMove: 2 }))
    expect([view.rack(), view.text('show-rack')]).toEqual([[], 'Show south’s tiles'])
    await view.click('show-rack')
    expect([view.rack().join(''), view.part('notes').value]).toEqual(['DOG', ''])
  })

  it('against the computer shows its level and the word list, and no chat, presence or lost connection', async () => {
    const { view, server } = await openGame({ options: { isLocal: true, computers: [null, 'club'], wordList: 'Ours' } })
    await server.drop()
    expect(view.texts('player')[1]).toMatch(/^south\s*Club\s*0$/)
    expect([view.text('word-list'), view.part('chat-input'), view.part('notice')]).toEqual(['Words: Ours', null, null])
  })
})

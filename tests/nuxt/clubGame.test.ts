import { describe, expect, it, vi } from 'vitest'
import { boardMove, initialise, passMove } from '../browser/support/frames'
import { openGame, wait } from './support/table'

const clocksOf = (mine, theirs = 600_000) => [
  { remainingMs: mine, isRunning: true },
  { remainingMs: theirs, isRunning: false },
]
const timed = (remainingMs, clock) =>
  initialise({ rules: { clock: { minutes: 10, ...clock } }, clocks: clocksOf(remainingMs) })

function setHidden(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden)
  document.dispatchEvent(new Event('visibilitychange'))
}

describe('a clock', () => {
  it("counts down from when its state arrived, whatever happens to the device's date", async () => {
    const { view } = await openGame({ frame: timed(125_000) })
    vi.setSystemTime(0)
    await wait(5100)
    expect(view.texts('clock')).toEqual(['2:00', '10:00'])
  })

  it('changes nothing else at a tick', async () => {
    const { view } = await openGame({ frame: timed(125_000) })
    await wait(3000)
    const changed = []
    const observer = new MutationObserver((records) => changed.push(...records.map(({ target }) => target)))
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true })
    await wait(3000)
    observer.disconnect()
    expect(changed.length).toBeGreaterThan(0)
    expect(changed.filter((node) => !view.part('clock').contains(node))).toEqual([])
  })

  it('warns when little is left, shows overtime, and ends no game by itself', async () => {
    const { view } = await openGame({ frame: timed(62_000, { overtimeMinutes: 1 }) })
    const marks = () => ['low', 'overtime'].filter((name) => name in view.part('clock').dataset)
    expect(marks()).toEqual([])
    await wait(3100)
    expect(marks()).toEqual(['low'])
    await wait(70_000)
    expect([marks(), view.text('clock')]).toEqual([['low', 'overtime'], '−0:11'])
    await wait(120_000)
    expect([view.text('clock'), view.part('result')]).toEqual(['−1:00', null])
  })

  it('tells a screen reader at a few moments', async () => {
    await openGame({ frame: timed(65_000) })
    const said = new Set()
    for (let second = 0; second < 70; second++) {
      await wait(1000)
      for (const line of document.body.textContent.match(/\d+:\d\d left|Your time has run out/g) ?? []) said.add(line)
    }
    expect([...said]).toEqual(['1:00 left', '0:10 left', 'Your time has run out'])
  })

  it('takes off the time for which the device slept', async () => {
    const { view, server } = await openGame({ frame: timed(300_000) })
    server.greeting = []
    setHidden(true)
    vi.setSystemTime(Date.now() + 120_000)
    setHidden(false)
    await wait(300)
    expect(view.text('clock')).toBe('3:00')
  })

  it("takes the server's time after a reconnection", async () => {
    const { view, server } = await openGame({ frame: timed(300_000) })
    server.greeting = [timed(200_000)]
    await server.dropAndReturn()
    expect(view.text('clock')).toMatch(/^3:(1[5-9]|20)$/)
  })
})

describe('a game with challenges', () => {
  const moves = [passMove(0), boardMove(1, 'H8', 'HELLO')]
  const frame = initialise({ moves, rules: { challenge: 'double' } })

  it('asks before it sends a challenge', async () => {
    const { view, server } = await openGame({ frame })
    await view.click('challenge')
    expect(view.all('[role=dialog]')[0].textContent).toMatch(/HELLO.*you lose your turn/s)
    expect(server.payloads('challengeMove')).toEqual([])
    await view.click('confirm')
    expect(server.payloads('challengeMove')).toEqual([{ moveCount: 2 }])
  })

  it('takes the question away when another play has taken the place of the one that it names', async () => {
    const { view, server } = await openGame({ frame })
    await view.click('challenge')
    const later = [...moves, passMove(2), boardMove(3, 'H9', 'AX')]
    await server.send(initialise({ moves: later, rules: { challenge: 'double' } }))
    expect(view.part('confirm')).toBeNull()
  })

  it('shows the tiles of a phony leaving the board', async () => {
    const { view, server } = await openGame({ frame })
    const payload = { moveNumber: 4, nowPlaying: 1, type: 'challengedOff', player: 2, score: -10, tilesRemaining: 86 }
    await server.send({ command: 'ruling', payload })
    expect([view.board(), view.parts('leaving-tile').length]).toEqual([{}, 5])
    await wait(3000)
    expect(view.parts('leaving-tile')).toEqual([])
  })

  it('asks no adviser or dictionary about a word', async () => {
    const ask = vi.fn(async () => [])
    const adviser = { hasWord: ask, bestMoves: ask, assess: ask, describeWord: ask }
    const { view, server, game } = await openGame({ frame, options: { adviser, allowHints: true, define: ask } })
    await view.type('H9', 'cat')
    await view.click(view.square('H8'))
    await view.say('!define hello')
    expect(game.controller.requestDefinition('hello')).toBe(false)
    await wait(2000)
    expect([view.part('hint'), server.payloads('askDefinition'), ask.mock.calls]).toEqual([null, [], []])
  })

  it('shows no trace of either where the rules have none', async () => {
    const { view } = await openGame({ frame: initialise({ moves }) })
    expect(['challenge', 'clock', 'game-rules'].map((name) => view.part(name))).toEqual([null, null, null])
  })
})

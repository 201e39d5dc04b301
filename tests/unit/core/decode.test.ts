import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { MAX_FRAME_LENGTH } from '../../../core/game/limits'
import { decodeFrame } from '../../../core/protocol/decode'
import { draftFault } from '../../fixtures/client'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { frame, frames, joinedClient, shownBy } from '../../fixtures/socket'
import { readTranscript, TRANSCRIPT_NAMES } from '../../fixtures/transcripts'

useFakeTimers()

const decode = (value) => decodeFrame(JSON.stringify(value))
const changed = ({ command, payload }, fields) => frame(command, { ...payload, ...fields })

describe('a frame', () => {
  it.each(['initialNotifications', 'constructor', '__proto__'])('called %s is passed on', (command) => {
    expect(decode(frame(command, [1]))).toEqual({ type: 'other', command, payload: [1] })
  })

  it('may have fields that are new', () => {
    expect(decode(changed(frames.pass(0), { clock: 5 }))).toEqual(decode(frames.pass(0)))
  })

  it.each([
    ['2026-03-01T10:02:03Z', 0],
    ['2026-03-01T10:02:03.4Z', 400],
    ['2026-03-01T10:02:03.429792198123Z', 429],
  ])('may give a time as %s', (when, milliseconds) => {
    expect(decode(changed(frames.chat(1, 'a', 'b'), { when })).message.when).toBe(
      Date.UTC(2026, 2, 1, 10, 2, 3, milliseconds),
    )
  })

  const defined = (example, fields = {}) => {
    const definitions = [{ partOfSpeech: 'noun', definition: 'a <pet>', example }]
    const payload = { word: 'cat', when: '2026-03-01T10:02:03Z', definitionNumber: 1, definitions, ...fields }
    return decode(frame('wordDefinitions', payload)).definitions[0]
  }

  it.each([
    ['The <b>cat</b> sat &amp; purred.', 'The cat sat & purred.'],
    [`<a href="/a" data-mw='{"a":">"}'>One</a><BR/>two&nbsp;<i>cat</i>s`, 'One two cats'],
    ['&#241;u &#xF1;u &#99999999; &constructor;', 'ñu ñu &#99999999; &constructor;'],
    ['&lt;b&gt; is &amp;lt;b&amp;gt;', '<b> is &lt;b&gt;'],
    ['1 < 2 > 0, R&D', '1 < 2 > 0, R&D'],
    [null, ''],
  ])('gives the example %j as %j', (html, example) => {
    expect(defined(html)).toMatchObject({ example, definition: 'a <pet>' })
  })

  it.each([true, false, undefined])('may say that a word is playable: %j', (playable) => {
    expect(defined('', { playable }).playable).toBe(playable)
    expect(defined('', { playable, definitions: [] }).playable).toBe(playable)
  })

  it('may give an error as a reason', () => {
    expect(decode(frame('error', { reason: 'Not your move' })).problem).toEqual({ reason: 'notYourTurn' })
  })

  it.each([
    ['playerBoardMove.placed[1].pos.x', frames.play(0, 'O8', 'A T')],
    ['playerBoardMove.placed: holds a blank with no letter', frames.play(0, 'H8', 'A _')],
    ['initialise: names a player who is not in the game', frames.initialise({ playerNumber: 3 })],
    [
      'initialise.moveCommands[0].payload.moveNumber: is missing',
      frames.initialise({ moves: [frame('playerPassMove')] }),
    ],
    ['playerChat.when: must be a time', changed(frames.chat(1, 'a', 'b'), { when: 1e300 })],
    ['error: has neither an error nor a reason', frame('error')],
    ['frame.command: is missing', {}],
    [`frame: is longer than ${MAX_FRAME_LENGTH}`, frames.chat(1, 'a', 'b'.repeat(MAX_FRAME_LENGTH))],
  ])('is refused with %s', (reason, value) => {
    expect(decode(value)).toMatchObject({ type: 'malformed', reason: expect.stringContaining(reason) })
  })

  it('must be text', () => expect(decodeFrame(new ArrayBuffer(1)).reason).toContain('is not text'))
})

describe('a fuzzed frame', () => {
  /** Gives a client the frame, and says whether it was malformed. */
  function expectHarmless(client, text) {
    const before = shownBy(client)
    const eventCount = client.events.length
    const event = decodeFrame(text)
    client.sockets[0].onmessage({ data: text })
    expect(draftFault(client)).toBeUndefined()
    const isMalformed = event.type === 'malformed'
    if (isMalformed || event.type === 'other') {
      expect(shownBy(client)).toEqual(before)
      expect(client.events.slice(eventCount)).toEqual(isMalformed ? [{ type: 'badFrame', reason: event.reason }] : [])
    }
    client.stop()
    return isMalformed
  }

  it('of any text changes nothing, and is reported', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.json(), fc.constant('['.repeat(100_000)))
    fc.assert(
      fc.property(text, (value) => expectHarmless(joinedClient(), value)),
      { seed: 1, numRuns: 120 },
    )
  })

  function pathsIn(value) {
    if (!value || typeof value !== 'object') return []
    return Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
  }

  function mutated(original, choice, replacement) {
    const copy = structuredClone(original)
    const paths = pathsIn(copy)
    const path = paths[choice % paths.length]
    path.slice(0, -1).reduce((value, key) => value[key], copy)[path.at(-1)] = replacement
    return JSON.stringify(copy)
  }

  it.each(TRANSCRIPT_NAMES)('from %s never throws, and if malformed changes nothing and is reported', (name) => {
    const received = readTranscript(name).lines.flatMap(({ receive }) => receive ?? [])
    const replacement = fc.oneof(
      fc.constantFrom(undefined, null, '', '_', [], {}, 0.5, 1e300),
      fc.integer({ min: -1, max: 17 }),
      fc.jsonValue(),
    )
    const outcomes = new Set()
    fc.assert(
      fc.property(fc.nat(received.length - 1), fc.nat(), replacement, (index, choice, value) => {
        const earlier = received.slice(0, index)
        const start = Math.max(
          0,
          earlier.findLastIndex(({ command }) => command === 'initialise'),
        )
        const client = joinedClient()
        client.receive(...earlier.slice(start))
        outcomes.add(expectHarmless(client, mutated(received[index], choice, value)))
      }),
      { seed: 1, numRuns: 100 },
    )
    expect(outcomes).toEqual(new Set([true, false]))
  })
})

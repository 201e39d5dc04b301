import { describe, expect, it } from 'vitest'
import { insertByTime, orderChat, parseChatLine } from '../../../layers/wordify/stores/chatEntries'

describe('a line in the chat box', () => {
  it.each([
    ['!define word', 'word'],
    ['  !Define  word ', 'word'],
    ['! DEFINE\u00a0ice \t cream\n', 'ice cream'],
    ['!define pen\u0303a', 'peña'],
    ['!define ', ''],
  ])('%j looks up %j', (line, word) => expect(parseChatLine(line)).toEqual({ type: 'define', word }))

  it.each(['!defined', 'try !define word', '<b>hi</b>', '👩‍👩‍👧 你好', 'two  spaces'])('%j is said as it is', (message) =>
    expect(parseChatLine(` ${message} `)).toEqual({ type: 'say', message }),
  )

  it.each(['', ' \n\u3000'])('%j is nothing', (line) => expect(parseChatLine(line)).toBeNull())
})

describe('the order of chat', () => {
  const said = (message, when) => ({ type: 'message', user: 'a', message, when })
  const textOf = (entries) => entries.map((entry) => entry.message ?? entry.definition).join('')

  it('is by time, and then by arrival', () => {
    const entries = []
    for (const entry of [said('b', 2), said('d', 3), said('a', 1), said('c', 2)]) insertByTime(entries, entry)
    expect(textOf(entries)).toBe('abcd')
  })

  it('keeps an entry with no time after the one before it', () => {
    expect(textOf(orderChat([said('a'), said('c', 5), said('d', null), said('b', 2)]))).toBe('abcd')
  })

  it("keeps a word's first two definitions, and all those whose word is unknown", () => {
    const senses = (word, letters) => [...letters].map((definition) => ({ type: 'definition', word, definition }))
    expect(textOf(orderChat([...senses('tile', 'abc'), ...senses('', 'def')]))).toBe('abdef')
  })
})

import { expect, it } from 'vitest'
import { pathOfPastedLink } from '../../../utils/pastedLink'

it.each([
  ['https://play.example/games/ab12?token=cd', '/games/ab12?token=cd'],
  [' Join me: HTTPS://Play.Example/games/ab12?invitation=cd.\n', '/games/ab12?invitation=cd'],
  ['(play.example/games/ab12)', '/games/ab12'],
  ['https://play.example/continue#v1.a_b-', '/continue#v1.a_b-'],
  ['https://other.example/games/ab12?token=cd', undefined],
  ['https://play.example/', undefined],
  ['', undefined],
])('reads %j', (text, path) => {
  expect(pathOfPastedLink(text, 'play.example')).toBe(path)
})

import { expect, it } from 'vitest'
import { readGcg } from '../../../core/records/gcgReader'
import { positionsOf } from '../../../core/records/recordPositions'
import { turnsToReview } from '../../../layers/wordify/features/review/review'
import { positionInRecord } from '../../../layers/wordify/features/study/sources'
import { describeTurns } from '../../../layers/wordify/features/viewer/sentences'
import { rowOf } from '../../../layers/wordify/features/viewer/turnRow'
import { createTexts } from '../../../layers/wordify/locales/texts'

const record = readGcg(`#player1 ann Ann
#player2 bo Bo
#description [wordify 1 {"challenge":"double"}]
>ann: ACEINRT 8G CAT +10 10
>bo: DEGLOSU - +0 0
#note Lost a challenge, written as a pass.
>ann: EINRXYZ 9G XYZ +50 60
>ann: EINRXYZ -- -50 10
>bo: DEGLOSU (time) -0 0
#note Lost on time, written as a time penalty of 0.`)

it('the viewer names a lost challenge and a loss on time', () => {
  const texts = createTexts(
    () => 'en',
    () => ({}),
  )
  const [, lost, , , late] = describeTurns(texts, record, positionsOf(record))
  expect([lost, late].map((turn) => [rowOf(turn).type, turn.sentence])).toEqual([
    ['lostChallenge', expect.stringMatching(/Bo.? loses the turn/)],
    ['timeOut', expect.stringMatching(/Bo.? ran out of time/)],
  ])
})

it('the review counts a lost challenge as scoreless, and does not judge it as a pass', () => {
  expect(turnsToReview(record)).toMatchObject([{ scorelessTurns: 0 }, { scorelessTurns: 1, isChallengedOff: true }])
})

it('the study gives no player the tiles of a play that is about to come off, and plays on from a loss on time', () => {
  expect(positionInRecord({ record, turns: 3 }).players[0].rack).toHaveLength(4)
  expect(positionInRecord({ record, turns: 5 })).toMatchObject({ ended: false, toMove: 1 })
})

import explore from './en/explore'
import game from './en/game'
import review from './en/review'
import rules from './en/rules'
import scoreSheet from './en/scoreSheet'
import share from './en/share'
import site from './en/site'
import stillBoard from './en/stillBoard'
import study from './en/study'
import viewer from './en/viewer'
import words from './en/words'

/** Every English text by its key, to translate from. The `messages` option takes the same keys. */
export const TEXTS = {
  ...game,
  ...explore,
  ...review,
  ...rules,
  ...scoreSheet,
  ...share,
  ...site,
  ...stillBoard,
  ...study,
  ...viewer,
  ...words,
}

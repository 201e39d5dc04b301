import { useTitle } from '@vueuse/core'
import type { GameStore } from '../../layers/wordify/stores/game'
import { useTexts } from '../../layers/wordify/ui/useTexts'
import { SITE_TEXTS } from '../../layers/wordify/locales/sets/site'

const SITE_NAME = 'Wordify'

/** Tells a player with many tabs open which game waits for them. Unmounting restores the page's own title. */
export function useTabTitle(game: GameStore): void {
  const { t } = useTexts(SITE_TEXTS)
  useTitle(() => {
    if (game.current.ended) return `${SITE_NAME} | ${t('titleGameOver')}`
    return game.isMyTurn ? `${SITE_NAME} | ${t('titleYourMove')}` : SITE_NAME
  })
}

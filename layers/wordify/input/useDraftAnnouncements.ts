import { watch } from 'vue'
import { squareName } from '../../../core/game/board'
import type { Candidate } from '../stores/draftTiles'
import { letterOf } from '../../../core/game/tiles'
import type { Texts } from '../locales/texts'
import type { DraftStore } from '../stores/draft'

/** Tells a screen reader of each tile laid or taken back, however it was done. */
export function useDraftAnnouncements(
  draft: DraftStore,
  { t }: Texts,
  announce: (text: string) => void,
  onLaid?: () => void,
): void {
  const spoken = ({ tile }: Candidate): string => letterOf(tile) || t('blank')

  watch(
    () => draft.candidates,
    (now, before) => {
      const returned = before.filter(({ id }) => draft.tiles.get(id)?.square === null)
      const laid = now.filter((entry) => !before.some(({ id, square }) => id === entry.id && square === entry.square))
      if (laid.length) onLaid?.()
      if (returned.length) announce(t('takenBack', { letters: returned.map(spoken).join(', ') }))
      for (const entry of laid) announce(t('placed', { letter: spoken(entry), square: squareName(entry.square) }))
    },
  )
}

import { computed, shallowRef, watch, type Ref } from 'vue'
import type { Overlays } from '../../browser/useOverlays'
import type { Board, Square } from '../../../../core/game/board'
import type { ChatEntry, Definition } from '../../../../core/game/chat'
import type { Define } from '../../../../core/game/meanings'
import { linesThrough, spellingOf } from '../../input/laidWord'
import { normaliseLetter } from '../../../../core/game/tiles'
import type { ChatStore } from '../../stores/chat'

/** The words through a played tile that the player has pressed, the longer first. */
export interface PressedWords {
  square: Square
  words: string[]
}

/** What can answer. The host's `define` comes first, as only the asker sees its answer. */
export interface LookUpSources {
  host: Define | null
  /** The server's dictionary, which answers in the chat. */
  hasServer: boolean
}

export interface LookUps {
  sources: Readonly<Ref<LookUpSources>>
  isOffered: Readonly<Ref<boolean>>
  /** The entry that the player has asked for again, which the chat then scrolls to. */
  recalled: Readonly<Ref<{ entry: ChatEntry } | null>>
  define(word: string): void
  pressed: Readonly<Ref<PressedWords | null>>
  /** Shows the words through a square. It asks for nothing, as the press may be an accident. */
  showWordsAt(board: Board, square: Square): void
  closeCard(): void
}

interface LookUpParts {
  sources: LookUps['sources']
  chat: ChatStore
  overlays: Overlays
  request(word: string): boolean
  /** Whether the past look-ups are kept from view, as they would give a hidden rack away. */
  isHidden: Readonly<Ref<boolean>>
  /** Changes when they stop being those of whoever has the screen. A local table then sends the next seat's. */
  handOvers: Readonly<Ref<number>>
}

/** The senses that the chat last gave for a word. */
export function sensesOf(entries: readonly ChatEntry[], word: string): Definition[] {
  const all = entries.filter(
    (entry): entry is Definition =>
      entry.type === 'definition' && normaliseLetter(entry.word ?? '') === normaliseLetter(word),
  )
  return all.filter(({ when }) => when === all.at(-1)!.when)
}

/** Looks up the words that a player presses. Where the chat is out of sight, the answer shows over the game. */
export function useLookUps({ sources, chat, overlays, request, isHidden, handOvers }: LookUpParts): LookUps {
  const recalled = shallowRef<{ entry: ChatEntry } | null>(null)
  const pressed = shallowRef<PressedWords | null>(null)
  const closeCard = (): void => void (pressed.value = null)

  const isOffered = computed(() => !!sources.value.host || sources.value.hasServer)

  function closeAnswers(): void {
    closeCard()
    const dialog = overlays.dialog.value
    if (dialog && 'word' in dialog) overlays.closeDialog()
  }
  watch([isOffered, () => !sources.value.host], closeAnswers)

  function forget(): void {
    chat.clear()
    chat.setTyped('')
    chat.setOutbox([])
    closeAnswers()
  }
  watch(handOvers, forget, { flush: 'sync' })

  function define(word: string): void {
    closeCard()
    if (sources.value.host) return overlays.openDialog({ name: 'meaning', word })
    const [known] = sensesOf(chat.log.entries, word)
    if (!known && !request(word)) return
    if (isHidden.value || !overlays.isInView('chat')) overlays.openDialog({ name: 'definition', word })
    else if (known) recalled.value = { entry: known }
  }

  return {
    sources,
    isOffered,
    recalled,
    define,
    pressed,
    showWordsAt(board, square) {
      const lines = linesThrough(board, square).filter(({ squares }) => squares.length > 1)
      const words = new Set(lines.map(({ squares }) => spellingOf(board, squares)))
      pressed.value = words.size ? { square, words: [...words] } : null
    },
    closeCard,
  }
}

import * as v from 'valibot'
import type { Adviser } from '../../../../core/game/adviser'
import type { Define } from '../../../../core/game/meanings'
import type { Rules, RulesInput } from '../../../../core/game/rules'
import { rulesSchema } from '../../../../core/game/rulesSchema'
import { checked } from '../../../../core/game/schema'
import { LOOK_KINDS, type LookOptions } from '../../ui/look'
import { optionProps } from '../../ui/optionProps'
import type { LinkOption } from '../share/links'

/** What the study board's `onEvent` tells the host. */
export type StudyEvent =
  /** The position on the board has changed. */
  | { type: 'position'; cgp: string }
  /** A text is not a position, and the board shows `reason`. */
  | { type: 'badPosition'; reason: string }
  | { type: 'badRecord'; line: number | null; reason: string }

/** `createStudy`'s options and `<WordifyStudy>`'s props. `null` means absent. */
export interface StudyOptions extends LookOptions {
  /** Without one, moves are scored but not judged. An empty board has its tiles. */
  adviser?: Adviser | null
  /** Gives a word's meanings, which only the asker sees. */
  define?: Define | null
  /** Any part of the rules, for an empty board and a new score sheet. A position or a record has its own. */
  rules?: RulesInput | null
  /** A position to start from. It wins over `gcg`. */
  cgp?: string | null
  /** The text of a `.gcg` file to start from. */
  gcg?: string | null
  /** How many of its turns have been played: all by default. */
  move?: number | string | null
  /** Gives the address that Share hands out. By default it is this page's, and `false` hides the button. */
  linkTo?: LinkOption
  /** With it, there is a Back button. */
  onBack?: (() => void) | null
  onEvent?: ((event: StudyEvent) => void) | null
}

export const STUDY_PROPS = optionProps<StudyOptions>({
  ...LOOK_KINDS,
  adviser: 'value',
  define: 'value',
  rules: 'value',
  cgp: 'value',
  gcg: 'value',
  move: 'value',
  linkTo: 'value',
  onBack: 'value',
  onEvent: 'value',
})

/** Throws an error that names the field. */
export function readStudyRules({ rules }: StudyOptions): Rules {
  return checked('options.rules', rulesSchema, rules)
}

const textsSchema = v.object({ cgp: v.nullish(v.string()), gcg: v.nullish(v.string()) })

/** Throws an error that names the field. */
export function readStudyTexts({ cgp, gcg }: StudyOptions): Pick<StudyOptions, 'cgp' | 'gcg'> {
  return checked('options', textsSchema, { cgp, gcg })
}

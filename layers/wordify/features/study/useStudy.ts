import { clamp, useEventListener } from '@vueuse/core'
import { computed, onMounted, shallowRef, watch, type Ref } from 'vue'
import type { Adviser } from '../../../../core/game/adviser'
import { changedRules, HOUSE_RULES, nameOfRules, type Rules } from '../../../../core/game/rules'
import { ENGLISH_TILES, tilesWithValues } from '../../../../core/languages/tileSets'
import { readCgp, writeCgp } from '../../../../core/records/cgp'
import { CgpError } from '../../../../core/records/cgpError'
import { GcgError } from '../../../../core/records/gcgError'
import { fillsPage } from '../../browser/useViewportFit'
import { describeCgpError } from '../../locales/positionErrors'
import { describeGcgError } from '../../locales/recordErrors'
import { useTexts } from '../../ui/useTexts'
import { openRecord, turnsAskedFor } from '../viewer/options'
import type { StudyEvent, StudyOptions } from './options'
import { emptyPosition, type StudyPosition } from './position'
import { cgpOf, positionInRecord, positionOfCgp, type RecordPlace } from './sources'
import { STUDY_TEXTS } from '../../locales/sets/study'
import { useSteps, type Steps } from './useSteps'

export type StudyStart = RecordPlace | { cgp: string } | { gcg: string; move?: StudyOptions['move'] }

interface StudyParts {
  start?: StudyStart
  rules?: Rules
  adviser?: Adviser | null
  onEvent?: ((event: StudyEvent) => void) | null
}

export interface Study extends Steps<StudyPosition> {
  /** The position as text. */
  cgp: Readonly<Ref<string>>
  /** Why the last text could not be opened. */
  notice: Readonly<Ref<string>>
  /** The last rules on the board that were none of the named ones, so that the player can go back to them. */
  ownRules: Readonly<Ref<Rules | undefined>>
  open(cgp: string): void
}

/** No rack, word or name has rows with slashes between them. */
const LOOKS_LIKE_CGP = /\/.*\//s

function read(start: StudyStart): StudyPosition | CgpError | GcgError {
  if ('record' in start) return positionInRecord(start)
  if ('gcg' in start) {
    const record = openRecord(start.gcg)
    if (record instanceof GcgError) return record
    return positionInRecord({ record, turns: clamp(turnsAskedFor(start.move), 0, record.turns.length) })
  }
  try {
    return positionOfCgp(readCgp(start.cgp))
  } catch (error) {
    if (error instanceof CgpError) return error
    throw error
  }
}

/** The position under study. One that is given, or pasted in `root`, is a step like any other, and can be undone. */
export function useStudy(root: Readonly<Ref<HTMLElement | null>>, parts: StudyParts): Study {
  const texts = useTexts(STUDY_TEXTS)
  const { t } = texts
  const blankBoard = computed(() => {
    const { adviser, rules = HOUSE_RULES } = parts
    const tileSet = adviser?.tileSet ?? tilesWithValues(adviser?.tileValues ?? ENGLISH_TILES.values)
    return emptyPosition({ tileSet, rules })
  })
  const first = parts.start ? read(parts.start) : blankBoard.value
  const error = shallowRef(first instanceof Error ? first : undefined)
  const steps = useSteps(first instanceof Error ? blankBoard.value : first)
  const cgp = computed(() => writeCgp(cgpOf(steps.current.value)))

  function begin(start: StudyStart): void {
    const opened = read(start)
    if (opened instanceof Error) error.value = opened
    else steps.take(opened)
  }

  function reportError(): void {
    const bad = error.value
    if (bad instanceof GcgError) parts.onEvent?.({ type: 'badRecord', line: bad.line, reason: bad.message })
    else if (bad) parts.onEvent?.({ type: 'badPosition', reason: bad.message })
  }
  onMounted(reportError)
  watch(error, reportError)
  watch(steps.current, () => (error.value = undefined))
  watch(cgp, () => parts.onEvent?.({ type: 'position', cgp: cgp.value }))

  // A host may write a `start` afresh at each render, or hand back the text that it was just told of.
  const inStart = (key: string) => () => (parts.start as Record<string, unknown> | undefined)?.[key]
  watch(['record', 'turns', 'cgp', 'gcg', 'move'].map(inStart), () => {
    const { start } = parts
    if (start && !('cgp' in start && start.cgp === cgp.value)) begin(start)
  })
  watch(blankBoard, (now, before) => {
    const isUntouched = cgp.value === writeCgp(cgpOf(before))
    const isChanged = now.tileSet !== before.tileSet || Object.keys(changedRules(now.rules, before.rules)).length
    if (!parts.start && isUntouched && isChanged) steps.take(now)
  })

  const ownRules = computed<Rules | undefined>((last) =>
    [steps.current.value.rules, last, parts.rules].find((rules) => rules && !nameOfRules(rules)),
  )

  useEventListener('paste', (event) => {
    const { target, clipboardData } = event
    const study = root.value
    const focused = document.activeElement
    const isOurs =
      study &&
      (study.contains(target as Node) || study.contains(focused) || (focused === document.body && fillsPage(study)))
    const text = clipboardData?.getData('text') ?? ''
    if (!isOurs || !LOOKS_LIKE_CGP.test(text)) return
    event.preventDefault()
    begin({ cgp: text })
  })

  const notice = computed(() => {
    const [bad, language] = [error.value, texts.language]
    if (bad instanceof GcgError) return `${t('badGame')} ${describeGcgError(bad, language)}`
    return bad ? `${t('badPosition')} ${describeCgpError(bad, language)}` : ''
  })
  return { ...steps, cgp, notice, ownRules, open: (text) => begin({ cgp: text }) }
}

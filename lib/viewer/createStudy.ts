import { readDefine } from '../../core/game/meanings'
import { readAdviser } from '../../layers/wordify/features/review/options'
import { readLinkTo } from '../../layers/wordify/features/share/links'
import {
  readStudyRules,
  readStudyTexts,
  STUDY_PROPS,
  type StudyOptions,
} from '../../layers/wordify/features/study/options'
import StudyRoot from '../../layers/wordify/features/study/StudyRoot.vue'
import { readLook } from '../../layers/wordify/ui/look'
import { mountWithOptions } from './mountWithOptions'

export interface StudyInstance {
  /** Changes the options given, and keeps the others. A new `cgp` or `gcg` is opened as a step that can be undone. */
  update(changes: StudyOptions): void
  unmount(): void
}

function readProps(options: StudyOptions): InstanceType<typeof StudyRoot>['$props'] {
  const { move, onBack, onEvent } = options
  return {
    ...readStudyTexts(options),
    rules: readStudyRules(options),
    move,
    onBack,
    onEvent,
    linkTo: readLinkTo(options),
    look: readLook(options),
    adviser: readAdviser(options),
    define: readDefine(options),
  }
}

/** Shows a study board in `element`. Throws for a bad option. For a bad position or record, it shows the cause. */
export function createStudy(element: string | Element, options: StudyOptions = {}): StudyInstance {
  const { update, unmount } = mountWithOptions(StudyRoot, element, options, STUDY_PROPS, readProps)
  return {
    unmount,
    update(changes) {
      // A new text replaces the old, in whichever form either was given.
      const isNewText = 'cgp' in changes || 'gcg' in changes
      update({ ...(isNewText && { cgp: null, gcg: null, move: null }), ...changes })
    },
  }
}

// A classic script can have no chunks, so its Explore takes the study board from the viewer.js that lies beside it.
import { defineComponent, h, onBeforeUnmount, onMounted, shallowRef, type Component } from 'vue'
import type { Adviser } from '../../core/game/adviser'
import { writeGcg } from '../../core/records/gcgWriter'
import type { ExploreStart } from '../../layers/wordify/features/explore/useExplore'
import type { LinkOption } from '../../layers/wordify/features/share/links'
import { meaningsContext } from '../../layers/wordify/features/words/context'
import type { Theme } from '../../layers/wordify/ui/look'
import { useTexts } from '../../layers/wordify/ui/useTexts'
import type * as Viewer from '../viewer'

interface StudyProps {
  start: ExploreStart
  adviser: Adviser | null
  linkTo: LinkOption
  onBack: () => void
}

/** A prop whose type the game has already checked. */
const CHECKED = { type: null, required: true }

/** Known only while the script first runs, and not to a module, whose `import()` starts from its own address anyway. */
const scriptUrl = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src

/** viewer.js has a Vue of its own, so its study board is an app inside a frame of the game's. */
function framed(createStudy: typeof Viewer.createStudy): Component {
  return defineComponent(
    (props: StudyProps) => {
      const { locale, replacements: messages } = useTexts()
      const define = meaningsContext.use()
      const frame = shallowRef<HTMLElement>()
      let study: ReturnType<typeof createStudy> | undefined
      onMounted(() => {
        const { start, ...options } = props
        const position = 'cgp' in start ? start : { gcg: writeGcg(start.record), move: start.turns }
        const theme = frame.value!.closest<HTMLElement>('.wordify')!.dataset.theme as Theme
        study = createStudy(frame.value!, { ...options, ...position, locale, messages, theme, define: define() })
      })
      onBeforeUnmount(() => study?.unmount())
      // The study names its own icons, and the game's tooltip would name them again.
      const keepInside = (event: Event): void => event.stopPropagation()
      return () => h('div', { ref: frame, class: 'wf-frame', onPointerover: keepInside, onFocusin: keepInside })
    },
    { props: { start: CHECKED, adviser: CHECKED, linkTo: CHECKED, onBack: CHECKED } },
  )
}

export async function loadStudyFromViewer(): Promise<Component> {
  const url = scriptUrl ? new URL('viewer.js', scriptUrl).href : './viewer.js'
  const { createStudy }: typeof Viewer = await import(/* @vite-ignore */ url)
  return framed(createStudy)
}

import type { InjectionKey } from 'vue'

/** What a host that renders on the server knows, and the page cannot tell until it is mounted. */
export interface RenderingHost {
  /** The page's `lang`. */
  lang(): string
  /** Runs a script in the page as the server's HTML is parsed, perhaps more than once. */
  runBeforePaint(script: string): void
}

export const renderingHostKey: InjectionKey<RenderingHost> = Symbol.for('wordify.renderingHost')

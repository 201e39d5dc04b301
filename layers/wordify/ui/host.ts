import type { InjectionKey } from 'vue'

/** What a host that renders on the server knows, and the page cannot tell until it is mounted. */
export interface RenderingHost {
  /** The page's `lang`. */
  lang(): string
  /** Runs a script in the page as soon as the server's HTML is parsed. */
  runBeforePaint(script: string): void
}

export const renderingHostKey: InjectionKey<RenderingHost> = Symbol.for('wordify.renderingHost')

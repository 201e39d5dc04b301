import type { Config } from 'tailwindcss'

// Compiled ahead of time, so that a host needs no Tailwind and its own config cannot interfere. Sizes are in px, as
// rem would follow the host's root font size.
export default {
  content: { relative: true, files: ['../components/**/*.{vue,ts}'] },
  prefix: 'wf-',
  important: '.wordify',
  corePlugins: { preflight: false, container: false },
  experimental: { optimizeUniversalDefaults: true },
  theme: {
    spacing: { 0: '0', 1: '4px', 2: '8px', 3: '12px', 4: '16px' },
    colors: { muted: 'var(--wordify-muted)', accent: 'var(--wordify-accent)' },
  },
} satisfies Config

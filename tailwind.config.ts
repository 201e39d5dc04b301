import type { Config } from 'tailwindcss'

const colour = (name: string): string => `var(--demo-${name})`

// The demo's own styles.
export default {
  // The Nuxt module adds the files to scan, the layer's among them. The layer compiles its own CSS.
  content: ['!./layers/**'],
  theme: {
    extend: {
      colors: Object.fromEntries(
        ['card', 'ink', 'muted', 'line', 'accent', 'on-felt', 'danger'].map((name) => [name, colour(name)]),
      ),
      fontFamily: { display: ['Iowan Old Style', 'Palatino Linotype', 'Palatino', 'Georgia', 'serif'] },
    },
  },
} satisfies Config

import type { Config } from 'tailwindcss'

const THEMED = ['card', 'ink', 'muted', 'line', 'well', 'field', 'edge', 'accent', 'on-accent', 'on-felt', 'danger']

// The demo's own styles.
export default {
  // The Nuxt module adds the files to scan, the layer's among them. The layer compiles its own CSS.
  content: ['!./layers/**'],
  theme: {
    extend: {
      colors: {
        ...Object.fromEntries(THEMED.map((name) => [name, `var(--demo-${name})`])),
        gold: '#f2c14e',
        'on-gold': '#2b2419',
      },
      fontFamily: {
        display: ['Iowan Old Style', 'Palatino Linotype', 'Palatino', 'Georgia', 'serif'],
      },
    },
  },
} satisfies Config

import type { Config } from 'tailwindcss'

const colour = (name: string): string => `var(--demo-${name})`

// The demo's own styles. The layer compiles its CSS apart from this, so the module's globs for it are dropped.
export default {
  content: { files: () => ['app.vue', 'error.vue', 'pages/**/*.vue', 'components/**/*.vue'] },
  theme: {
    extend: {
      colors: Object.fromEntries(
        ['card', 'ink', 'muted', 'line', 'accent', 'on-felt', 'danger'].map((name) => [name, colour(name)]),
      ),
      fontFamily: { display: ['Iowan Old Style', 'Palatino Linotype', 'Palatino', 'Georgia', 'serif'] },
    },
  },
} satisfies Omit<Config, 'content'> & { content: { files: () => string[] } }

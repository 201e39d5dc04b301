import type { Config } from 'tailwindcss'
import plugin from 'tailwindcss/plugin'

const WIDE = '(width >= 900px) and (height >= 520px) and (aspect-ratio >= 1)'
/** Conditions on the `wordify` container. A stylesheet reads one as `theme('layouts.wide')`. */
const LAYOUTS = {
  wide: WIDE,
  compact: `(not (${WIDE}))`,
  sideways: '(aspect-ratio >= 1.15) and (width >= 420px)',
  cramped: '(height < 300px) or ((width < 420px) and (height < 370px))',
}
const TOKENS = 'table surface surface-raised border backdrop text muted accent on-accent danger warning'.split(' ')
const TILE_TOKENS = 'tile tile-edge tile-text last-move candidate candidate-ring'.split(' ')
const HALF_STEPS = Array.from({ length: 241 }, (_, index) => index / 2)
const SHADOWS = { none: 'none', sm: '0 1px 2px #0002', md: '0 2px 10px #0003', lg: '0 12px 40px #0007' }

const layouts = plugin(({ addVariant, matchUtilities }) => {
  addVariant('wide', `@container wordify ${LAYOUTS.wide}`)
  addVariant('compact', `@container wordify ${LAYOUTS.compact}`)
  // In the compact layouts the closed scoreboard is a strip.
  addVariant('strip', `@container wordify ${LAYOUTS.compact} { [data-docked] & }`)
  // Tailwind's own shadows carry its rings' variables with them.
  matchUtilities({ shadow: (boxShadow) => ({ boxShadow }) }, { values: SHADOWS })
})

// Compiled ahead of time, so that a host needs no Tailwind and its own config cannot interfere. Sizes are in px, as
// rem would follow the host's root font size.
export default {
  content: { relative: true, files: ['../{components,table,features,ui}/**/*.{vue,ts}'] },
  prefix: 'wf-',
  important: '.wordify',
  corePlugins: { preflight: false, container: false, boxShadow: false, boxShadowColor: false },
  future: { hoverOnlyWhenSupported: true, disableColorOpacityUtilitiesByDefault: true },
  experimental: { optimizeUniversalDefaults: true },
  plugins: [layouts],
  theme: {
    layouts: LAYOUTS,
    spacing: { px: '1px', ...Object.fromEntries(HALF_STEPS.map((step) => [step, `${step * 4}px`])) },
    colors: {
      transparent: 'transparent',
      current: 'currentColor',
      hover: 'color-mix(in srgb, currentColor 10%, transparent)',
      ...Object.fromEntries([...TOKENS, ...TILE_TOKENS].map((name) => [name, `var(--wordify-${name})`])),
    },
    fontSize: {
      '2xs': '10px',
      xs: '12px',
      sm: '13px',
      base: '14px',
      md: '15px',
      lg: '16px',
      xl: '17px',
      '2xl': '20px',
      '3xl': '24px',
    },
    lineHeight: { none: '1', tight: '1.15', 6: '24px' },
    borderRadius: { sm: '4px', DEFAULT: '6px', md: '8px', lg: '10px', xl: '12px', '2xl': '16px', full: '99px' },
  },
} satisfies Config

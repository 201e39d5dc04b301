import { definePreset, palette } from '@primeuix/themes'
import Aura from '@primeuix/themes/aura'

const IVORY = { 0: '#fffdf7', 50: '#faf5e8', 100: '#efe6d0', 200: '#e2d6ba', 300: '#cdbe9c', 400: '#a3977c' }
const WALNUT = { 500: '#5f5644', 600: '#514939', 700: '#453d30', 800: '#38322a', 900: '#26221c', 950: '#181511' }
const surface = { ...IVORY, ...WALNUT }

/** PrimeVue's Aura theme in the colours of the table: green felt, ivory and walnut. */
const preset = definePreset(Aura, {
  semantic: {
    primary: palette('#1d6b4a'),
    colorScheme: {
      light: { surface },
      dark: { surface, primary: { color: '#8fd3ae', hoverColor: '#aee2c5', activeColor: '#c9edd9' } },
    },
  },
  components: {
    togglebutton: {
      content: { checkedShadow: 'none' },
      colorScheme: Object.fromEntries(
        ['light', 'dark'].map((scheme) => [
          scheme,
          {
            root: { color: 'var(--demo-muted)', checkedColor: '{primary.contrast.color}' },
            content: { checkedBackground: '{primary.color}' },
          },
        ]),
      ),
    },
  },
})

export default { preset, options: { darkModeSelector: 'system' } }

import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { lackingInScript } from './scripts'
import { lackingInStyles } from './styles'

/** What the files name and the floor lacks, and why each does no harm there. */
const HARMLESS = Object.values({
  'Asked for before it is used': [
    'navigator.canShare',
    'navigator.share',
    'navigator.vibrate',
    'window.trustedTypes',
    '.requestIdleCallback',
    '.cancelIdleCallback',
  ],
  "A name of ours or of Vue's, which only looks like the platform's": [
    '[anchor]',
    '[is]',
    '.command_event',
    '.connection',
    '.detached',
    '.displayName',
    '.install',
    '.show_event',
  ],
  "In PrimeVue's themes, which an unstyled component never runs": ['light-dark() in a text'],
  'Lacking only where there is no such pointer, menu, handle or mode': [
    'cursor: pointer',
    'cursor: grab',
    'cursor: grabbing',
    '-webkit-tap-highlight-color',
    '.contextmenu_event',
    '.touchstart_event',
    '.touchmove_event',
    'resize',
    'forced-color-adjust',
  ],
  'Hints for a keyboard on the screen, which a desktop ignores': ['[autocapitalize]', '[autocorrect]'],
  'Read by VueUse only for an option that we do not give': ['.devicePixelContentBoxSize'],
  'Each browser colours a progress bar by its own rule, and drops the others': [
    ':-webkit-progress-bar',
    ':-webkit-progress-value',
    ':-moz-progress-bar',
  ],
  'Without it a scroll bar has its usual width': ['scrollbar-width'],
  'Without it the notes are sized by their rows': ['field-sizing'],
  'Serves only the counting score, which is behind @supports': ['@property'],
}).flat()

const read = (file) => readFileSync(file, 'utf8')
const harmful = (names) => names.filter((name) => !HARMLESS.includes(name))

const built = readdirSync('dist', { recursive: true }).map((name) => join('dist', name))
const scripts = built.filter((file) => file.endsWith('.js'))

/** Chunks share their names, so they are read together. */
function familyOf(file) {
  if (file.includes('bundler')) return 'dist/bundler'
  return file.includes('chunks') ? join('dist', 'wordify.es.js') : file
}

describe('the oldest browsers have all that is used by', () => {
  it.each([...new Set(scripts.map(familyOf))])('%s', (family) => {
    const chunks = scripts.filter((file) => familyOf(file) === family).map(read)
    expect(harmful(lackingInScript(...chunks))).toEqual([])
  })

  // The last is what a Nuxt host gets.
  it.each([...built.filter((file) => file.endsWith('.css')), 'layers/wordify/assets/generated.css'])('%s', (file) => {
    expect(harmful(lackingInStyles(read(file)))).toEqual([])
  })
})

describe('the check', () => {
  it.each([
    ['URL.canParse(a)', 'URL.canParse'],
    ['Object.groupBy(a, b)', 'Object.groupBy'],
    ['requestIdleCallback(a)', 'requestIdleCallback'],
    ['window.scheduler.yield()', 'window.scheduler'],
    ['a.hidePopover()', '.hidePopover'],
    ['a.union(b)', '.union'],
    ['h("div", { popover: "" })', '[popover]'],
    ['h("div", { onScrollend: a })', '.scrollend_event'],
    ['/[a]/v', '/…/v'],
    ['/(?i:a)/', '(?i:…)'],
    ['a.style.color = "light-dark(red, tan)"', 'light-dark() in a text'],
    ['a.textContent = ".wordify{field-sizing:content}"', 'field-sizing'],
  ])('refuses %s', (code, name) => expect(lackingInScript(code)).toContain(name))

  it.each([
    ['a { --b: light-dark(red, tan) }', 'light-dark()'],
    ['a { color: rgb(from red r g b) }', 'rgb(from)'],
    ['a { content: "b" / "" }', 'content: … / …'],
    ['a { user-select: none }', 'user-select'],
    ['a { display: grid; grid-template-rows: subgrid }', 'grid-template-rows: subgrid'],
    ['a { & b { top: 0 } }', 'nesting'],
    ['a:popover-open { top: 0 }', ':popover-open'],
    ['@starting-style { a { top: 0 } }', '@starting-style'],
    ['@media (scripting: none) { a { top: 0 } }', '@media (scripting)'],
  ])('refuses %s', (css, name) => expect(lackingInStyles(css)).toEqual([name]))

  it('allows what the floor has', () => {
    expect(lackingInScript('a.toSorted().with(0, /(?<=b)/u); structuredClone(a)')).toEqual([])
    const css = 'a:has(b) { -webkit-user-select: none; user-select: none; color: color-mix(in srgb, red, tan) }'
    expect(lackingInStyles(css)).toEqual([])
  })
})

// Built code has no types, so a member of an instance is known by its name alone. That finds `.showPopover`, and not
// an iterator's `.map`: the compiler refuses those in our own code, by `lib` in tsconfig.json.
import { visitRegExpAST, parseRegExpLiteral } from '@eslint-community/regexpp'
import { Linter } from 'eslint'
import { childrenOf, data, isLacking, isSupported, lackingNames } from './floor'
import { LACKING_FUNCTIONS, lackingInStyles } from './styles'

const { builtins, regular_expressions: patterns } = data.javascript
const GLOBAL_OBJECTS = ['window', 'self', 'globalThis']

const interfaces = [...Object.entries(data.api), ...Object.entries(builtins)]
const members = interfaces.filter(([, feature]) => isSupported(feature)).flatMap(([, feature]) => childrenOf(feature))
const LACKING_MEMBERS = lackingNames(members)
const LACKING_ATTRIBUTES = lackingNames(childrenOf(data.html.global_attributes))

const globalNamed = (name) => builtins[name] ?? data.api[name] ?? data.api.Window[name]
const memberOf = (owner, name) =>
  GLOBAL_OBJECTS.includes(owner)
    ? globalNamed(name)
    : (builtins[owner]?.[name] ??
      data.api[owner]?.[`${name}_static`] ??
      { navigator: data.api.Navigator, document: data.api.Document }[owner]?.[name])

/** Vue's compiler writes a listener for `toggle` as `onToggle`. */
const eventOf = (key) => /^on([A-Z]\w+)$/.exec(key)?.[1].toLowerCase()

function lackingInPattern(literal) {
  const found = []
  const check = (name, feature) => isLacking(feature) && found.push(name)
  const groupNames = []
  visitRegExpAST(parseRegExpLiteral(literal), {
    onFlagsEnter: ({ unicodeSets }) => unicodeSets && check('/…/v', builtins.RegExp.unicodeSets),
    onModifiersEnter: () => check('(?i:…)', patterns.modifier),
    onAssertionEnter: ({ kind }) => kind === 'lookbehind' && check('(?<=…)', patterns.lookbehind_assertion),
    onCapturingGroupEnter({ name }) {
      if (name && groupNames.includes(name))
        check('a repeated group name', patterns.named_capturing_group.duplicate_named_capturing_groups)
      groupNames.push(name)
    },
  })
  return found
}

/** What a script and its chunks use that the floor lacks, in the styles that they carry too. */
export function lackingInScript(...chunks) {
  const found = new Set()
  const add = (names) => names.forEach((name) => found.add(name))
  const [read, defined] = [new Set(), new Set()]

  function onText(text) {
    if (/\.wordify[^{}]*\{[^]*\}/.test(text)) return add(lackingInStyles(text))
    for (const [, name] of text.matchAll(/([a-z-]+)\(/g))
      if (LACKING_FUNCTIONS.has(name)) found.add(`${name}() in a text`)
  }

  const create = ({ sourceCode }) => ({
    Program() {
      const { through, variables } = sourceCode.scopeManager.globalScope
      const used = [...through, ...variables.flatMap(({ references }) => references)]
      add(used.map(({ identifier }) => identifier.name).filter((name) => isLacking(globalNamed(name))))
    },
    'MemberExpression[computed=false]'({ object, property, parent }) {
      const feature = memberOf(object.name, property.name)
      if (isLacking(feature)) found.add(`${object.name}.${property.name}`)
      else if (!feature && parent.type !== 'AssignmentExpression') read.add(property.name)
    },
    'ObjectExpression > Property, MethodDefinition, PropertyDefinition'({ key }) {
      const name = key.name ?? key.value
      defined.add(name)
      if (LACKING_ATTRIBUTES.has(name)) found.add(`[${name}]`)
      if (eventOf(name)) read.add(`${eventOf(name)}_event`)
    },
    'CallExpression > Literal': ({ value }) => read.add(`${value}_event`),
    Literal: ({ regex, raw, value }) => (regex ? add(lackingInPattern(raw)) : onText(String(value))),
    TemplateElement: ({ value }) => onText(value.cooked ?? ''),
  })

  // ESLint is only the parser here, for its knowledge of which names are global. The build lowers newer syntax.
  const config = {
    languageOptions: { ecmaVersion: 2025 },
    linterOptions: { noInlineConfig: true },
    plugins: { floor: { rules: { collect: { create } } } },
    rules: { 'floor/collect': 'error' },
  }
  const failure = chunks.flatMap((code) => new Linter().verify(code, config)).find(({ fatal }) => fatal)
  if (failure) throw new Error(failure.message)
  // A name that the script gives to something of its own is taken to mean that.
  add([...read].filter((name) => LACKING_MEMBERS.has(name) && !defined.has(name)).map((name) => `.${name}`))
  return [...found]
}

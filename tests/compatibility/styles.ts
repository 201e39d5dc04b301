import { generate, parse, walk } from 'css-tree'
import { childrenOf, data, isLacking, lackingNames } from './floor'

const { properties, selectors, types, 'at-rules': atRules } = data.css

const descendantsOf = (feature) => childrenOf(feature).flatMap((child) => [child, ...descendantsOf(child[1])])
const isFunction = ([name, feature]) => feature.__compat?.description?.includes(`${name}()`)

export const LACKING_FUNCTIONS = lackingNames(descendantsOf(types).filter(isFunction))

/** What a stylesheet uses that the floor lacks. */
export function lackingInStyles(css) {
  const found = new Set()
  const check = (name, feature, prefixes) => isLacking(feature, prefixes) && found.add(name)

  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const { type, name } = node
    // What a browser is asked about first is safe.
    if (type === 'Atrule' && name === 'supports' && !/^not\b/.test(generate(node.prelude))) return this.skip
    if (type === 'Declaration') {
      const twins = this.block?.children.toArray().map(({ property }) => property) ?? []
      const prefixes = ['-webkit-', '-moz-'].filter((prefix) => twins.includes(prefix + node.property))
      check(node.property, properties[node.property], prefixes)
    }
    if (type === 'Identifier' && this.declaration && !this.function) {
      const { property } = this.declaration
      if (!isLacking(properties[property])) check(`${property}: ${name}`, properties[property]?.[name])
    }
    if (type === 'Function' && LACKING_FUNCTIONS.has(name)) found.add(`${name}()`)
    if (type === 'Function' && node.children.first?.name === 'from')
      check(`${name}(from)`, types.color[name]?.relative_syntax)
    if (type === 'Identifier' && name === 'in' && this.function?.name.endsWith('gradient'))
      check('gradient(in)', types.gradient[this.function.name].interpolation_color_space)
    if (type === 'Operator' && node.value === '/' && this.declaration?.property === 'content')
      check('content: … / …', properties.content.alt_text)
    if (type === 'Dimension') check(node.unit, types.length[node.unit])
    if (type === 'PseudoClassSelector' || type === 'PseudoElementSelector') check(`:${name}`, selectors[name])
    if (type === 'NestingSelector' || (type === 'Rule' && this.rule)) check('nesting', selectors.nesting)
    if (type === 'Atrule') check(`@${name}`, atRules[name])
    if (type === 'Feature') check(`@${node.kind} (${name})`, atRules[node.kind]?.[name])
    if (type === 'FeatureFunction' && node.feature === 'style')
      check('@container style()', atRules.container.style_queries_for_custom_properties)
  })
  return [...found]
}

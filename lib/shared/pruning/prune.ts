import { parseAst, type Plugin } from 'vite'
import { CUT_FEATURES, CUTS, type Cuts } from './cuts'

/** An ESTree node, with the children that are looked at here. */
interface Node {
  type: string
  start: number
  end: number
  name?: string
  computed?: boolean
  id?: Node
  init?: Node
  key?: Node
  left?: Node
  callee?: Node
  argument?: Node
  object?: Node
  property?: Node
}

/** The children that only give something a name, and so are no use of it. */
const NAMING = new Set(['id', 'params', 'label', 'specifiers'])

/** `a` for `a`, `x.a`, `a(…)`, `a[…]`, `a = …`, `a++`, and the member `a` of an object or a class. */
function namesIn(node: Node | undefined): (string | undefined)[] {
  if (node?.type === 'Identifier') return [node.name]
  if (node?.type === 'MemberExpression')
    return [...(node.computed ? [] : namesIn(node.property)), ...namesIn(node.object)]
  if (node?.type === 'CallExpression') return namesIn(node.callee)
  if (node?.type === 'AssignmentExpression') return namesIn(node.left)
  if (node?.type === 'UpdateExpression') return namesIn(node.argument)
  return node?.key && !node.computed ? namesIn(node.key) : []
}

/** A library's source with `cuts` made. Throws if one of them finds nothing to cut. */
export function pruned(code: string, { absent = [], never = [], simpler = {} }: Cuts): string {
  const unmatched = new Set([...absent, ...never, ...Object.keys(simpler)])
  let result = ''
  let copiedTo = 0

  function replace(cut: string, { start, end }: Pick<Node, 'start' | 'end'>, text: string): void {
    unmatched.delete(cut)
    result += code.slice(copiedTo, start).replace(/\/\* @__PURE__ \*\/ $/, '') + text
    copiedTo = end
  }

  function visit(node: Node, isPattern = false): void {
    const declared = node.id?.name ?? ''
    if (Object.hasOwn(simpler, declared)) {
      const value = simpler[declared]!
      return node.init ? replace(declared, node.init, value) : replace(declared, node, `const ${declared} = ${value};`)
    }

    const name = namesIn(node).find((name) => absent.includes(name!))
    if (name && node.key) return replace(name, { ...node, end: node.end + Number(code[node.end] === ',') }, '')
    if (name && !isPattern) return replace(name, node, '(void 0)')
    const source = node.end - node.start < 60 ? code.slice(node.start, node.end) : ''
    if (never.includes(source) && !isPattern) return replace(source, node, 'false')

    const children = Object.entries(node).flatMap(([role, value]) => {
      if ((role === 'key' || role === 'property') && !node.computed) return []
      const isTarget = NAMING.has(role) || (role === 'left' && node.type.startsWith('Assignment'))
      // A default value, and what is assigned to a member of, are read.
      const isNaming = (isTarget || (isPattern && role !== 'right')) && node.type !== 'MemberExpression'
      return ([value].flat() as Node[]).filter((child) => child?.type).map((child) => ({ child, isNaming }))
    })
    for (const { child, isNaming } of children.sort((a, b) => a.child.start - b.child.start)) {
      if (child.start >= copiedTo) visit(child, isNaming)
    }
  }

  visit(parseAst(code) as unknown as Node)
  if (unmatched.size) throw new Error(`Not found, so lib/shared/pruning/cuts.ts needs a look: ${[...unmatched]}`)
  return result + code.slice(copiedTo)
}

/** Cuts unused features out of the libraries, and fails the build if the view starts to use one. */
export function prunedLibraries(): Plugin {
  const unseen = new Set(Object.keys(CUTS))
  return {
    name: 'pruned-libraries',
    enforce: 'post',
    transform(code, id) {
      const library = id.split('node_modules/')[1]
      if (library && unseen.delete(library)) return pruned(code, CUTS[library]!)
      const isOurs = !library && /\.(ts|vue)$/.test(id)
      const used = isOurs && CUT_FEATURES.map((pattern) => pattern.exec(code)?.[0]).find(Boolean)
      return used ? this.error(`"${used}" needs what lib/shared/pruning/cuts.ts leaves out of this build`) : null
    },
    buildEnd(error) {
      if (!error && unseen.size) this.error(`These files of lib/shared/pruning/cuts.ts were not built: ${[...unseen]}`)
    },
  }
}

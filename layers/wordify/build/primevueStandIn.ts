// Stands in for all that PrimeVue's Button and InputText import: the theme engine, pass-through, forms, and Button's
// badge, spinner and ripple. None of it does anything for an unstyled component, yet it is most of their bytes and
// time, and it injects a <style> that a strict Content-Security-Policy forbids. Their own props, logic and templates run.
import type { Component, ComponentObjectPropsOptions, SetupContext, VNode } from 'vue'

/** What a PrimeVue component calls `this`. */
interface Scope extends Record<string, unknown> {
  $props: Record<string, unknown>
  $attrs: SetupContext['attrs']
  $emit: SetupContext['emit']
}

type Member = (this: Scope, ...values: never[]) => unknown

interface Options {
  extends?: Options
  props?: ComponentObjectPropsOptions
  methods?: Record<string, Member>
  computed?: Record<string, Member>
}

interface PrimeComponent extends Options {
  name: string
  components?: Record<string, Component>
  directives?: Record<string, object>
  render(...scopes: unknown[]): VNode
}

export const cn = (): void => {}
export const isEmpty = (value: unknown): boolean => value === null || value === undefined

/** The base of both components. Every other import gets this too, and never uses it. */
export default {
  props: { unstyled: Boolean, modelValue: null, name: String },
  methods: {
    cx: cn,
    ptm: cn,
    ptmi() {
      return this.$attrs
    },
    writeValue(value: string) {
      this.$emit('update:modelValue', (this.written = value))
    },
  },
  computed: {
    d_value() {
      return this.$props.modelValue ?? this.written
    },
  },
} satisfies Options

/**
 * Runs a component without Vue's options API, which would set up every method and computed value afresh for each
 * button. Here they are shared through one prototype.
 */
export function lean(component: PrimeComponent): Component {
  const props: ComponentObjectPropsOptions = {}
  const shared = {}
  function share(name: string, read: (scope: Scope) => unknown): void {
    if (name in shared) return
    Object.defineProperty(shared, name, {
      get() {
        return read(this)
      },
    })
  }
  for (let level: Options | undefined = component; level; level = level.extends) {
    Object.assign(props, level.props)
    for (const [name, method] of Object.entries(level.methods ?? {})) share(name, (scope) => method.bind(scope))
    for (const [name, compute] of Object.entries(level.computed ?? {})) share(name, (scope) => compute.call(scope))
  }
  for (const name in props) share(name, (scope) => scope.$props[name])

  return {
    name: component.name,
    components: component.components,
    directives: component.directives,
    inheritAttrs: false,
    props,
    emits: ['update:modelValue'],
    setup($props: object, { attrs, slots, emit }: SetupContext) {
      const scope = Object.assign(Object.create(shared), { $props, $attrs: attrs, $slots: slots, $emit: emit })
      const cache: unknown[] = []
      return () => component.render(scope, cache, scope, scope, scope, scope)
    },
  }
}

// What the view never uses of its libraries, and no bundler can tell that it does not. Every name here must be found,
// or the build fails, so an upgrade cannot pass unnoticed.

export interface Cuts {
  /** Variables, properties and functions that only an unused feature sets or needs. Each use becomes `undefined`. */
  absent?: string[]
  /** Conditions that never hold, as they are written. */
  never?: string[]
  /** Functions and constants, and the simpler value that each is given. */
  simpler?: Record<string, string>
}

const names = (text: string): string[] => text.trim().split(/\s+/)

/** In the view's own code, compiled, any of these would need what is cut. */
export const CUT_FEATURES = [
  /\b(ref|reactive|readonly|Transition|TransitionGroup|Teleport|KeepAlive|Suspense|defineAsyncComponent|withAsyncContext|withDirectives|resolveComponent|createStaticVNode|onErrorCaptured|useRafFn)\b(?=[^{}]*\} from ["'](vue|@vueuse\/core)["'])/,
  /\.\$(patch|subscribe|reset|state|dispose|refs|parent|root)\b/,
  /\b(deep: true|onVnode[A-Z]\w+|on\w+Once|modelModifiers|__scopeId|innerHTML)\b/,
]

export const CUTS: Record<string, Cuts> = {
  '@vue/shared/dist/shared.esm-bundler.js': {
    simpler: { toDisplayString: `(value) => String(value ?? '')` },
  },

  // The view's state is all in shallow refs, so no array, map or set is ever behind a proxy.
  '@vue/reactivity/dist/reactivity.esm-bundler.js': {
    absent: names(`arrayInstrumentations targetIsArray isArrayIndex isArrayWithIntegerKey collectionHandlers isSSR
      mutableCollectionHandlers shallowCollectionHandlers readonlyCollectionHandlers shallowReadonlyCollectionHandlers
      pause resume _isPaused _warnOnRun deep isMap`),
    never: ['this.flags & 64', 'type === "clear"'],
    simpler: {
      targetTypeMap: `(type) => Number(type === 'Object')`,
    },
  },

  '@vue/runtime-core/dist/runtime-core.esm-bundler.js': {
    absent: names(`transition needTransition isTeleport teleportEnd targetStart targetAnchor isKeepAlive isDeactivated
      suspense parentSuspense isSuspense suspenseId ssContent ssFallback internals
      isAsyncWrapper isAsyncSetup markAsyncBoundary asyncDep asyncResolved placeholder locateUnresolvedAsyncRoot
      resolveAsyncComponentPlaceholder
      ce _ceVNode customElement isClassComponent ec dirs vnodeHook
      scopeId currentScopeId slotScopeIds fragmentSlotScopeIds setScopeId
      mountStaticNode staticCount isSSR isInSSRComponentSetup ssrCleanup __ssrInlineRender
      looseEqual sourceIsReactiveArray getModelModifiers onceHandler withProxy rtg rtc optionsCache`),
    never: [
      ...[64, 128, 256].map((flag) => `shapeFlag & ${flag}`),
      ...['vnode.shapeFlag & 128', 'n2.shapeFlag & 512', 'initialVNode.shapeFlag & 256'],
      ...['type === Static', 'c2.type === Static', 'n2.type === "math"', 'currentNamespace === "mathml"'],
    ],
    simpler: {
      // PrimeVue's Button asks for a ripple, a badge and a spinner.
      withDirectives: '(vnode) => vnode',
      resolveAsset: 'NOOP',
      publicPropertiesMap: `{ __proto__: null, $: (i) => i, $el: (i) => i.vnode.el, $props: (i) => i.props,
        $attrs: (i) => (track(i.attrs, 'get', ''), i.attrs), $slots: (i) => i.slots, $emit: (i) => i.emit }`,
      PublicInstanceProxyHandlers: `{ get: ({ _: i }, key) =>
        key === '__v_skip' || (key in i.props ? i.props[key] : publicPropertiesMap[key]?.(i)) }`,
    },
  },

  '@vue/runtime-dom/dist/runtime-dom.esm-bundler.js': {
    absent: names(`transitionClasses _isVueCE cssVarText hasControlledDisplay shouldPreserveTextareaResizeStyle
      insertStaticContent setScopeId resolveRootNamespace tt _trueValue _falseValue`),
    never: [
      'namespace === "mathml"',
      'vShowOriginalDisplay in el',
      'key.startsWith("xlink:")',
      'key === "innerHTML"',
      'tag === "select"',
    ],
    simpler: { autoPrefix: '(style, name) => camelize(name)' },
  },

  // Each store is a setup store, in a Pinia that has no plugins and no state from a server.
  'pinia/dist/pinia.js': {
    absent: names(`createOptionsStore isOptionsStore initialState $patch $subscribe $reset $dispose isListening
      isSyncListening optionsForPlugin install toBeInstalled`),
  },

  '@vueuse/core/dist/index.js': {
    absent: names('useRafFn useSSRWidth'),
    never: ['ssrSupport.value'],
  },

  'valibot/dist/index.mjs': {
    absent: names('reference async getSpecificMessage getSchemaMessage getGlobalMessage lang'),
    simpler: { _standardSchema: '(schema) => schema', getGlobalConfig: '(config) => ({ ...config })' },
  },
}

interface Dispatcher {
  dispatch(request: object, handler: object): boolean
}

/** Where Node keeps the dispatcher of `fetch`, which `setGlobalDispatcher` replaces. */
const GLOBAL_DISPATCHER = Symbol.for('undici.globalDispatcher.2')

/**
 * Node's `fetch` gives up on headers after five minutes, and a run that is not streamed has none until it
 * ends. This sends a request the usual way, less that limit. Browsers ignore it.
 */
export const patientDispatcher: Dispatcher = {
  dispatch(request, handler) {
    const usual: Dispatcher = Reflect.get(globalThis, GLOBAL_DISPATCHER)
    return usual.dispatch({ ...request, headersTimeout: 0 }, handler)
  },
}

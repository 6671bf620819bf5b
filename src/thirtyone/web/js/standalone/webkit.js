// Keeps Pyodide from crashing the tab on iOS 18. docs/site.md says what is known.

/** What the two small modules export that Pyodide builds on WebAssembly's garbage collection. */
const UNSAFE_EXPORTS = /trampoline_call|JsvError_Check/;
const SMALL_MODULE_BYTES = 4096;

/** An iPad calls itself a Mac, and a worker can't ask for a touch screen. Blink claims WebKit too. */
const isWebKit = () => /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);

function refuseUnsafe(/** @type {AllowSharedBufferSource} */ code) {
  if (code.byteLength < SMALL_MODULE_BYTES && UNSAFE_EXPORTS.test(new TextDecoder().decode(code)))
    throw new WebAssembly.CompileError();
}

/**
 * Pyodide has a twin in JavaScript for each, and no setting for them: it uses a twin when the
 * module fails to compile. It tries one of them as soon as it is imported, so call this first.
 */
export function useFallbacksOnWebKit() {
  if (!isWebKit()) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (code) => {
    refuseUnsafe(code);
    return compile(code);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [code]) {
      refuseUnsafe(code);
      return new Module(code);
    },
  });
}

// Fetches Pyodide and the game's compiled Python, and starts them. `scripts/site` writes the files.

import { useFallbacksOnWebKit } from "./webkit.js";

/**
 * @typedef {object} Contents
 * @property {string} pyodide Its folder.
 * @property {object} lock What Pyodide must know of its own build.
 * @property {number} bytes Of both downloads together.
 * @property {[path: string, size: number][]} files What `python.bin` holds, in order.
 */

export class DownloadError extends Error {}

const here = (/** @type {string} */ name) => new URL(`../../${name}`, import.meta.url).href;
const LIBRARY = "/python";
const EMPTY_ZIP = `data:;base64,${btoa("PK\x05\x06".padEnd(22, "\0"))}`;

/** @param {(share: number) => void} progress */
export async function startPython(progress) {
  useFallbacksOnWebKit();
  const plainFetch = fetch;
  /** @type {Contents} */
  const contents = await fetched(async () => (await fetch(here("python.json"))).json());
  const download = downloader(contents.bytes, progress);
  const folder = here(contents.pyodide);
  const [wasm, files, { loadPyodide }, { default: createPyodideModule }] = await fetched(() =>
    Promise.all([
      download(`${folder}pyodide.asm.wasm`),
      download(here("python.bin")).then(unzipped),
      import(`${folder}pyodide.js`),
      import(`${folder}pyodide.asm.js`),
    ]),
  );
  // Pyodide fetches the engine itself, with no progress, and hangs if that fails or if the host
  // gives it another type. So it is handed the engine, for as long as it is starting.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : plainFetch(url);
  return loadPyodide({
    indexURL: folder,
    createPyodideModule,
    lockFileContents: contents.lock,
    stdLibURL: EMPTY_ZIP,
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (/** @type {any} */ disk) => unpack(disk, contents.files, files),
  }).finally(() => {
    globalThis.fetch = plainFetch;
  });
}

/** @type {<T>(work: () => Promise<T>) => Promise<T>} */
const fetched = (work) =>
  work().catch((cause) => {
    throw new DownloadError(String(cause));
  });

/** @type {(total: number, progress: (share: number) => void) => (url: string) => Promise<Blob>} */
function downloader(total, progress) {
  let [bytes, told] = [0, 0];
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const counting = {
    transform(chunk, out) {
      bytes += chunk.length;
      const share = Math.floor((100 * bytes) / total) / 100;
      if (share > told) progress(share);
      told = share;
      out.enqueue(chunk);
    },
  };
  return async (url) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return new Response(response.body?.pipeThrough(new TransformStream(counting))).blob();
  };
}

const unzipped = (/** @type {Blob} */ blob) =>
  new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** @type {(disk: any, files: Contents["files"], data: ArrayBuffer) => void} */
function unpack(disk, files, data) {
  let at = 0;
  for (const [name, size] of files) {
    const path = `${LIBRARY}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, new Uint8Array(data, at, size), { canOwn: true });
    at += size;
  }
}

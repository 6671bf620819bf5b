// Fetches Pyodide and the game's compiled Python, and starts them. `scripts/site` writes the files.

import { useFallbacksOnWebKit } from "./webkit.js";

/**
 * @typedef {object} Contents
 * @property {string} pyodide Its folder.
 * @property {object} lock What Pyodide must know of its own build.
 * @property {number} bytes Of the three large downloads together.
 * @property {Record<"python.bin" | "game.bin", Index>} files
 */

/** @typedef {[path: string, size: number][]} Index What a download holds, in order. */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

export class DownloadError extends Error {}

const here = (/** @type {string} */ name) => new URL(`../../${name}`, import.meta.url).href;
const LIBRARY = "/python";
const EMPTY_ZIP = `data:;base64,${btoa("PK\x05\x06".padEnd(22, "\0"))}`;

/** @param {(share: number) => void} progress */
export async function startPython(progress) {
  useFallbacksOnWebKit();
  /** @type {Contents} */
  const contents = await fetched(async () => (await fetch(here("python.json"))).json());
  const download = downloader(contents.bytes, progress);
  // The downloads take turns, so that each is put to work while the next is on its way. The engine
  // is compiled while Python's library is fetched, and Python starts while the game is fetched.
  const first = download(here(`${contents.pyodide}pyodide.bin`));
  const second = first.then(() => download(here("python.bin")));
  const third = second.then(() => download(here("game.bin")));
  const [engine, library, game] = [first, second, third].map(decompressed);
  const [python] = await Promise.all([startPyodide(contents, engine, library), library, game]);
  unpack(python.FS, contents.files["game.bin"], await game);
  // Python remembers what its folders held while it was starting.
  python.pyimport("sys").path_importer_cache.clear();
  return python;
}

/** @type {(contents: Contents, engine: Promise<Bytes>, library: Promise<Bytes>) => Promise<any>} */
async function startPyodide({ pyodide, lock, files }, engine, library) {
  const folder = here(pyodide);
  const [wasm, { loadPyodide }, { default: createPyodideModule }] = await fetched(() =>
    Promise.all([engine, import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`)]),
  );
  // Pyodide would fetch the engine itself, uncompressed and with no progress, and it has no setting
  // for another source. So it is handed the engine, for as long as it is starting.
  const plainFetch = fetch;
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : plainFetch(url);
  // Pyodide goes on after an error in `fsInit`, so with no library it is left waiting instead.
  const arriving = library.catch(() => new Promise(() => {}));
  return loadPyodide({
    indexURL: folder,
    createPyodideModule,
    lockFileContents: lock,
    stdLibURL: EMPTY_ZIP,
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (/** @type {any} */ disk) => unpack(disk, files["python.bin"], await arriving),
  }).finally(() => {
    globalThis.fetch = plainFetch;
  });
}

/** @type {<T>(work: () => Promise<T>) => Promise<T>} */
const fetched = (work) =>
  work().catch((cause) => {
    throw new DownloadError(String(cause));
  });

/** @type {(total: number, progress: (share: number) => void) => (url: string) => Promise<ArrayBuffer>} */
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
  return (url) =>
    fetched(async () => {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      return new Response(response.body?.pipeThrough(new TransformStream(counting))).arrayBuffer();
    });
}

/** @type {(download: Promise<ArrayBuffer>) => Promise<Bytes>} */
const decompressed = (download) =>
  fetched(async () => {
    const [{ decompress }, data] = await Promise.all([import(here("vendor/fzstd.js")), download]);
    return decompress(new Uint8Array(data));
  });

/** @type {(disk: any, files: Index, data: Bytes) => void} */
function unpack(disk, files, data) {
  let at = 0;
  for (const [name, size] of files) {
    const path = `${LIBRARY}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, data.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

// Long computations run in slices, so that the page can show their progress and answer a tap.

import { Sha256 } from "../mova/sha256.js";

const SLICE_MS = 50;
const FILE_PIECE_BYTES = 1 << 20;

/** Lets the browser draw. A timer would do that too, but a page in the background gets only one timer in a second. */
function letBrowserDraw() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/**
 * Carries a computation out to its end.
 * @template Result
 * @param {import("../mova/public_key.js").Work<Result>} work
 * @param {(share: number) => void} showProgress
 * @returns {Promise<Result>}
 */
export async function complete(work, showProgress) {
  let sliceStart = performance.now();
  for (;;) {
    const step = work.next();
    if (step.done) {
      return step.value;
    }
    if (performance.now() - sliceStart > SLICE_MS) {
      showProgress(step.value);
      await letBrowserDraw();
      sliceStart = performance.now();
    }
  }
}

/**
 * The digest of a file of any size. The file never leaves the phone.
 * @param {Blob} file
 * @param {(share: number) => void} showProgress
 */
export async function digestOfFile(file, showProgress) {
  const hash = new Sha256();
  for (let at = 0; at < file.size; at += FILE_PIECE_BYTES) {
    showProgress(at / file.size);
    hash.add(new Uint8Array(await file.slice(at, at + FILE_PIECE_BYTES).arrayBuffer()));
  }
  return hash.finish();
}

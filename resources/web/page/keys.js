// Fetches the signer's public keys, and lets the verifier check each before it is used.

import { tr } from "../language.js";
import { demand } from "../mova/fields.js";
import { toHex } from "../mova/hashing.js";
import { checkedKey } from "../mova/public_key.js";
import { element, errorNotice, fill, progress } from "./elements.js";
import { fetchJson } from "./hall.js";
import { complete } from "./work.js";

/** @type {Map<string, import("../mova/public_key.js").PublicKey>} */
const checkedKeys = new Map();

/**
 * The key with this id. While it is fetched and checked, `place` shows the progress. If it fails a check, `place` says
 * so, and the result is null.
 * @param {string} id
 * @param {HTMLElement} place
 */
export async function keyWithId(id, place) {
  try {
    if (!checkedKeys.has(id)) {
      fill(place, progress(tr("Fetching the signer's public key…")));
      const json = await fetchJson(`/api/key/${id}`);
      /** @param {number} share */
      const showProgress = (share) => fill(place, progress(tr("Your phone is checking the key…"), share));
      showProgress(0);
      const key = await complete(checkedKey(json), showProgress);
      demand(toHex(key.id) === id, tr("It is another key than the one that was announced."));
      checkedKeys.set(id, key);
    }
    fill(place);
    return checkedKeys.get(id) ?? null;
  } catch (error) {
    fill(
      place,
      element("p", "", tr("Your phone cannot use the signer's key, so it can check nothing.")),
      errorNotice(error),
    );
    return null;
  }
}

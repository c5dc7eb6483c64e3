// What the page remembers, so that it can carry on after the phone has unloaded it.

/**
 * One remembered value. A browser that forbids storage leaves it in memory only.
 * @template Value
 */
export class Saved {
  /**
   * @param {"localStorage" | "sessionStorage"} storage the second is for this tab alone
   * @param {string} name
   * @param {Value} initial
   */
  constructor(storage, name, initial) {
    this.storage = storage;
    this.name = `movalab-1-${name}`;
    /** @type {Value} */
    this.value = initial;
    this.hasStorage = false;
    try {
      const stored = window[storage].getItem(this.name);
      this.hasStorage = true;
      this.value = JSON.parse(stored ?? "null") ?? initial;
    } catch {
      // The initial value stays.
    }
  }

  /** @param {Value} value */
  set(value) {
    this.value = value;
    try {
      window[this.storage].setItem(this.name, JSON.stringify(value));
    } catch {
      // The value lasts until the page is unloaded.
    }
  }
}

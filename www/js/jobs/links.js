// Keeps the address and the input in step. An address with a fragment stands for that link's grid,
// and the bare address for the user's own work.

import { decodeLink, encodeLink, LinkError, viewOf } from "../formats/link.js";
import { isPlainRecipe } from "../state/content.js";

/** @import { Visit } from "./place.js" */
/** @import { State } from "../state/state.js" */
/** @typedef {{ read: () => string, replace: (hash: string) => void }} Address with its `#`, or empty */

export class Links {
  #state;
  #address;

  /**
   * @param {State} state
   * @param {Address} address
   */
  constructor(state, address) {
    this.#state = state;
    this.#address = address;
  }

  /** @param {{ visit?: Visit } | undefined} left where this tab was, if it is come back to */
  async start(left) {
    const { attention, changes, input, playback } = this.#state;
    // A fresh visit goes to the link's own step, even if the user made that link.
    if (!left) input.setHash(undefined);
    const { view } = attention;
    await this.follow();
    if (input.isVisit && left?.visit && left.visit.hash === this.#address.read()) {
      playback.goTo(Number(left.visit.step) || 0);
      attention.turnTo(view);
    }
    // The user's own link is not opened again, but it still says how the board was framed.
    if (input.hash && !input.isVisit) this.#frameAs(input.hash);
    changes.watchFromNow(
      () => [input.content, input.hash],
      () => this.#correctAddress(),
    );
  }

  /** Shows what the address now stands for. */
  async follow() {
    const { input } = this.#state;
    const hash = this.#address.read();
    if (hash === input.hash) return;
    if (!hash || hash === input.ownTrail.present.hash) {
      input.leaveVisit();
      return input.setHash(hash || undefined);
    }
    await this.open(hash);
  }

  /** @param {string} hash a link to show, which the address then gets */
  async open(hash) {
    const { attention, input, notices } = this.#state;
    const address = this.#address.read();
    try {
      const { content, step } = await decodeLink(hash.slice(1));
      if (address !== this.#address.read()) return;
      input.visit(hash, content, step);
      attention.turnTo("watch");
      this.#frameAs(hash);
    } catch (error) {
      if (address !== this.#address.read()) return;
      const kind = error instanceof LinkError ? error.kind : "damaged";
      notices.report({ say: (t) => t.linkErrors[kind] });
      this.#correctAddress();
    }
  }

  /** @returns {Promise<boolean>} whether the address is now a link to the grid and step on show */
  async share() {
    const { attention, camera, input, playback, notices, preferences } = this.#state;
    if (input.error) {
      notices.remark((t) => t.mendFirst);
      return false;
    }
    playback.pause();
    const { shown, content } = input;
    const fragment = await encodeLink(
      isPlainRecipe(content) ? content : { text: input.gridText() },
      playback.step,
      {
        framing: camera.framing,
        isFollowing: camera.isFollowing,
        isTable: preferences.isTable,
        isPredicting: attention.isPredicting,
      },
    );
    if (shown !== input.shown) return false;
    if (!fragment) {
      notices.report({ say: (t) => t.linkTooLong, remedy: "saveInput" });
      return false;
    }
    input.setHash(`#${fragment}`);
    this.#correctAddress();
    return true;
  }

  /** @param {string} hash */
  #frameAs(hash) {
    const view = viewOf(hash.slice(1));
    this.#state.camera.restore(view);
    if (view.isTable) this.#state.preferences.showTable(true);
    if (view.isPredicting) this.#state.attention.predict(true);
  }

  #correctAddress() {
    const { hash } = this.#state.input;
    if (hash !== this.#address.read()) this.#address.replace(hash);
  }
}

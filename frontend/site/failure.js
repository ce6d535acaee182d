/**
 * - `unreachable`: the module, or a font or a language, could not be downloaded. Another try may succeed.
 * - `unsupported`: this browser cannot run it.
 * - `crashed`: it stopped in the middle of a call, and nothing from that call is stored.
 * @typedef {"unreachable" | "unsupported" | "crashed"} Reason
 */

/** Why a call has no outcome. A page picks its text by `reason`; the message is for a bug report. */
export class Failure extends Error {
  /** @param {Reason} reason @param {string} detail */
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

/** A language could not be downloaded. The same call may succeed in another. */
export class MissingLanguage extends Failure {
  /** @param {string} detail */
  constructor(detail) {
    super("unreachable", detail);
  }
}

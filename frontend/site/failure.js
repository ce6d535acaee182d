/**
 * - `unreachable`: the module, or a part of it, could not be fetched. Another try may succeed.
 * - `unsupported`: this browser cannot run it.
 * - `crashed`: it stopped in the middle of a call, of which nothing is to be stored.
 * @typedef {"unreachable" | "unsupported" | "crashed"} Reason
 */

/** Why a call has no outcome. A page words it by its `reason`; the message is for a bug report. */
export class Failure extends Error {
  /** @param {Reason} reason @param {string} detail */
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

// What a call throws.

/** Bad input. Its `fault` has the place and the cause as data, where the solver gave them. */
export class InvalidInput extends Error {
  name = "InvalidInput";

  /** @param {string} message @param {import("../index.d.ts").Fault} [fault] */
  constructor(message, fault) {
    super(message);
    this.fault = fault;
  }
}

/** A failure that is not the input's. */
export class Failure extends Error {
  name = "Failure";
}

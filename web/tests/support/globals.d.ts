// What the tests leave in the page for themselves.

/** The messages that reached the stub game. */
declare var heard: { type: string; [field: string]: unknown }[];
/** What the stub game was told at its start. */
declare var environment: import("../../page/protocol.js").Environment;
/** Every sentence put in the live region. */
declare var announced: string[];
/** How many sounds have been started. */
declare var soundsPlayed: number;

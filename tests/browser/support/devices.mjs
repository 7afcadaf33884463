// Options for Playwright's browser contexts.

export const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

function grantWakeLocks() {
  window.locks = [];
  WakeLock.prototype.request = async (kind) => window.locks.push(kind);
}

/** A secure context, in which `window.locks` lists the wake locks that were asked for. */
export const WITH_WAKE_LOCKS = {
  host: "localhost",
  prepare: (page) => page.addInitScript(grantWakeLocks),
};

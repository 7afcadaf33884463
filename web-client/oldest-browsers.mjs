/** The pages are compiled for these. page.html names them, and unsupported.css tests for them. */
export const OLDEST_BROWSERS = { ios: "12.2", safari: "12.1", chrome: "79", firefox: "91" };

/** The oldest browsers that the page supports, by their names in MDN's compatibility data. */
export const OLDEST = {
  chrome: "112",
  chrome_android: "112",
  firefox: "115",
  firefox_android: "115",
  safari: "16.4",
  safari_ios: "16.4",
} as const;

/** The same, for the bundler, which lowers syntax and adds prefixes but adds no missing API. */
export const BUILD_TARGET = [
  `chrome${OLDEST.chrome}`,
  `firefox${OLDEST.firefox}`,
  `safari${OLDEST.safari}`,
  `ios${OLDEST.safari_ios}`,
];

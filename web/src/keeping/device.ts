/** What bears on how long a browser keeps the save. */
export interface Device {
  /** An iPhone or iPad. Its browsers are all WebKit, and an installed app has storage of its own. */
  ios: boolean;
  /** WebKit erases a site's data after seven days of use without a visit, unless it is installed. */
  webkit: boolean;
  /** Whether the game was opened by its own icon. */
  installed: boolean;
}

type Signs = Pick<Navigator, "userAgent" | "maxTouchPoints">;

export function deviceOf({ userAgent, maxTouchPoints }: Signs, installed: boolean): Device {
  // An iPad calls itself a Mac.
  const ios = /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  const webkit = ios || (/AppleWebKit/.test(userAgent) && !/Chrom/.test(userAgent));
  return { ios, webkit, installed };
}

export function thisDevice(): Device {
  const onHomeScreen = "standalone" in navigator && navigator.standalone === true;
  return deviceOf(navigator, onHomeScreen || matchMedia("(display-mode: standalone)").matches);
}

// What is said of an address that leads to nothing on the server.
export const links = {
  noReplay:
    "This link leads to no replay. It may be cut short, or a better game may have taken its place.",
  noRanking: "This link leads to no ranking.",
} as const;

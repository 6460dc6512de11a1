// The words on the volume controls.
export const sound = {
  title: "Sound",
  mute: "Mute all sound",
  channels: { music: "Music", ambience: "Ambience", effects: "Effects" },
  volume: (share: number) => `${Math.round(share * 100)}%`,
};

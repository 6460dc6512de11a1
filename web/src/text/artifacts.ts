// The treasures of the four rivers, keyed by the name of each one's drawing in `art/artifacts/`.
export const artifacts: Record<string, { name: string; story: string }> = {
  // The Yangtze
  "jade-cong": {
    name: "Jade Cong",
    story:
      "Liangzhu carvers ground these tubes, square outside and round within, with sand and no metal tools. Nobody now knows what they were for. You sight the next bend through yours.",
  },
  "bronze-mask": {
    name: "Bronze Mask",
    story:
      "The people of Sanxingdui cast masks with eyes on stalks and ears like wings, then buried them in pits. Your teacher drew one in the chart's margin, over the words: look further, listen longer.",
  },
  "sun-bird": {
    name: "Sun and Birds",
    story:
      "Four birds circle a sun of twelve rays, cut at Jinsha from gold as thin as paper. Each follows the feet of the one ahead. You count your four rivers on them, and start again.",
  },
  "stone-fish": {
    name: "Stone Fish",
    story:
      "At Baiheliang, fish carved in the rock marked the Yangtze's low water for some twelve centuries. Their showing promised a good harvest. You add today's level to the chart, under your teacher's last.",
  },
  "chime-bell": {
    name: "Chime Bell",
    story:
      "The bells buried with Marquis Yi each sound two notes, one struck at the centre and one at the side. You try both over the still water. At the second, a ripple leaves the hull.",
  },
  "bamboo-hawser": {
    name: "Bamboo Hawser",
    story:
      "Trackers hauled junks up the gorges on ropes of plaited bamboo, which wore grooves into the rock. You try on the harness. Now you know why your teacher's left shoulder sat lower than the right.",
  },
  // The Yellow River
  "painted-basin": {
    name: "Painted Basin",
    story:
      "A potter at Banpo painted this face between fishes some six thousand years ago. Its eyes are two shut lines. You pour in a cup of the sleeping river, and watch to see which wakes first.",
  },
  "sheepskin-raft": {
    name: "Sheepskin Raft",
    story:
      "Lanzhou's raftsmen blow up whole hides by mouth and lash them to a frame. They ride it downstream and carry it home. Where the chart says too shallow for the boat, you take a deep breath.",
  },
  "tiger-tally": {
    name: "Tiger Tally",
    story:
      "A ruler kept one half of the tiger and his commander the other, and no army marched until they met. Your teacher left you half of every instruction. The river holds the rest.",
  },
  "iron-ox": {
    name: "Iron Ox",
    story:
      "Tang founders cast iron oxen to hold the floating bridge at Pujin. The river moved away and left them under the silt. You check the chart against the bank, and for the first time correct it.",
  },
  "glazed-camel": {
    name: "Glazed Camel",
    story:
      "Tang potters let amber, green and cream glazes run together in the kiln. This camel was loaded for a tomb, so that its owner could travel on. You wish you had packed something for your teacher.",
  },
  "oracle-bone": {
    name: "Oracle Bone",
    story:
      "Shang diviners at Anyang cracked turtle shells with heat, then carved the question beside the crack. Often it was: will it rain? Your own log has asked the same for nine days.",
  },
  // The Pearl River
  "bronze-drum": {
    name: "Bronze Drum",
    story:
      "Guangxi's bronze drums carry a sun at the centre and frogs round the rim, said to call the rain. You strike the sun once. In the reeds, silent since you came, one frog answers.",
  },
  inkstone: {
    name: "Duan Inkstone",
    story:
      "This purple stone is quarried beside the West River at Zhaoqing, and its pale green eyes are prized. You grind ink with river water and go over your teacher's faded lines, keeping every wobble.",
  },
  "dragon-prow": {
    name: "Dragon Prow",
    story:
      "In the Pearl delta, dragon boats are sunk in mud between festivals, while their heads are kept ashore. Each year the crews dig them up to race. So a thing can lie still that long and lose no speed.",
  },
  "gold-seal": {
    name: "Gold Seal",
    story:
      "Zhao Mo of Nanyue was buried at Guangzhou with a dragon seal that calls him emperor, though to the Han court he was a king. You have not yet dared sign the log as navigator. Tonight you do.",
  },
  "export-fan": {
    name: "Canton Fan",
    story:
      "Canton's workshops painted fans for buyers half a world away, some with views of the waterfront. On this one every sail is full. You prop it by the tiller, to know the river when it is itself again.",
  },
  "mariner-compass": {
    name: "Mariner's Compass",
    story:
      "Chinese pilots floated a needle on water inside a ring of twenty-four bearings, and wrote their routes as lists of them. The odd column down the chart's edge is no poem after all. It is your course.",
  },
  // The Amur
  "birch-box": {
    name: "Birch Bark Box",
    story:
      "The Oroqen peel birch in early summer, when the sap runs, and sew the bark into boxes, cradles and canoes. This one keeps out the sleet. For the first time since you set out, the chart is dry.",
  },
  "shaman-drum": {
    name: "Shaman's Drum",
    story:
      "Along the Amur, a shaman warms the drum by the fire until its hide is tight enough to speak. You hold it to the stove and wait, as your teacher used to wait for you. Under the ice, something knocks.",
  },
  "bronze-dragon": {
    name: "Sitting Dragon",
    story:
      "This dragon was dug up at the first Jin capital, near Harbin. It sits like a dog, with one paw raised on a cloud. You put it in the bow, where your teacher sat to watch you steer.",
  },
  "river-pearl": {
    name: "Eastern Pearl",
    story:
      "Pearls from the mussels of these cold rivers were kept for the Qing court, and divers opened heaps of shells to find one. This grew in the dark while the river stood. Something down there kept working.",
  },
  "fish-skin-robe": {
    name: "Fish-Skin Robe",
    story:
      "The Hezhe dry salmon skins, beat them soft with a wooden mallet and sew them into clothes. You came north in your teacher's coat, too long in the arm. This one fits.",
  },
  "jade-ring": {
    name: "Jade Ring",
    story:
      "Rings from Xiaonanshan, on the Ussuri, are some nine thousand years old, among the oldest jades in China. You lay this one where your teacher's ink stops. Through the hole is clean paper.",
  },
};

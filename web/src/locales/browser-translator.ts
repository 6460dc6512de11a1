// Chrome's translator swaps each text node for a <font> element. Svelte goes on writing to the node
// that it made, and uses it to find its way, so the text would freeze. Here each such node is put
// back, empty, beside its translation. When Svelte changes or removes it the translation goes, and
// the translator takes up the new text.

/** Text nodes of one parent with the words that they had, and what is shown in their place. */
interface Swap {
  texts: Map<Text, string>;
  fonts: ChildNode[];
}

const swaps = new WeakMap<Node, Swap>();
const observer = new MutationObserver((records) => {
  for (const record of records) dropStale(record);
  const translated = new Set(records.filter(addsFont).map(({ target }) => target));
  for (const parent of translated) {
    const own = records.filter(({ target }) => target === parent);
    putBack(parent, own);
  }
  // These are this module's own changes.
  observer.takeRecords();
});

const isFont = (node: Node): node is Element => node.nodeName === "FONT";
const addsFont = ({ addedNodes }: MutationRecord) => [...addedNodes].some(isFont);

function putBack(parent: Node, records: MutationRecord[]): void {
  const fonts = records.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont));
  const swap: Swap = { texts: new Map(), fonts };
  // Last first, so that each node finds the neighbours that it had.
  for (const { removedNodes, previousSibling } of records.toReversed()) {
    let next = previousSibling?.parentNode === parent ? previousSibling.nextSibling : null;
    if (!previousSibling) next = parent.firstChild;
    // What Svelte inserts before the node must come before its translation too.
    else if (isFont(previousSibling) && fonts.includes(previousSibling)) next = previousSibling;
    for (const text of removedNodes) {
      if (!(text instanceof Text) || text.parentNode) continue;
      swap.texts.set(text, text.data);
      text.data = "";
      parent.insertBefore(text, next?.parentNode === parent ? next : null);
      observer.observe(text, { characterData: true });
    }
  }
  if (swap.texts.size === 0) return;
  for (const node of [...swap.texts.keys(), ...fonts]) swaps.set(node, swap);
}

function dropStale({ type, target, addedNodes, removedNodes }: MutationRecord): void {
  if (type === "characterData") {
    swaps.get(target)?.texts.delete(target as Text);
    undo(target);
  }
  for (const node of removedNodes) {
    const swap = swaps.get(node);
    // "Show original" puts text in a translation's place, where the game's own node will now show.
    if (swap && isFont(node)) {
      swap.fonts.push(...([...addedNodes].filter((added) => !swaps.has(added)) as ChildNode[]));
    }
    undo(node);
  }
}

function undo(node: Node): void {
  const swap = swaps.get(node);
  if (!swap) return;
  for (const font of swap.fonts) font.remove();
  // One that is no longer empty has just been given new words.
  for (const [text, words] of swap.texts) text.data ||= words;
  for (const part of [node, ...swap.texts.keys(), ...swap.fonts]) swaps.delete(part);
}

export function followTranslation(root: Node): void {
  observer.observe(root, { childList: true, subtree: true });
}

// Does to a page what Chrome's translator does, into a language that is English between «marks»:
// each text node gives way to two nested <font> elements, now and whenever new text appears.
() => {
  const originals = new Map();
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    texts.forEach((text, order) => {
      if (!text.data.trim() || text.parentElement.closest("font, noscript, svg")) return;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = `«${text.data.trim()}»`;
      originals.set(font, text.data);
      if (order % 2) text.replaceWith(font);
      else {
        text.before(font);
        text.remove();
      }
    });
  }
  const watch = new MutationObserver(() => requestAnimationFrame(() => on && translate()));
  watch.observe(document.body, { childList: true, characterData: true, subtree: true });
  let on = true;
  translate();
  window.showOriginal = () => {
    on = false;
    for (const [font, words] of originals) font.replaceWith(words);
  };
};

// Converts between points of the page and offsets in the open document's text.
//
// Each paragraph has `data-start`, and its text nodes hold exactly the document's text from there on, whatever links and
// marks they lie in. The server counts code points, and the browser counts UTF-16 units. A range is [start, end].
(() => {
  const explorer = (window.explorer ??= {});

  /** Two letters of a script that puts spaces between its words. */
  const WITHIN_WORD = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]{2}/u;

  const codePoints = (text) => [...text].length;
  const paragraphsOf = (reading) => [...reading.querySelectorAll("[data-start]")];
  const startOf = (paragraph) => Number(paragraph.dataset.start);
  const endOf = (paragraph) => startOf(paragraph) + codePoints(paragraph.textContent);

  /** The offset of a point of the page within this paragraph, or of the paragraph's nearer end if it lies outside. */
  function offsetIn(paragraph, node, index) {
    const before = new Range();
    before.selectNodeContents(paragraph);
    if (before.comparePoint(node, index) < 0) return startOf(paragraph);
    if (paragraph.contains(node)) before.setEnd(node, index);
    return startOf(paragraph) + codePoints(before.toString());
  }

  /** The range of the whole words that a DOM range touches, without space or a paragraph's number at its ends; or null. */
  function rangeOf(reading, selected) {
    const parts = paragraphsOf(reading).filter((paragraph) => selected.intersectsNode(paragraph)).flatMap((paragraph) => {
      const afterNumber = startOf(paragraph) + codePoints(paragraph.querySelector(".number")?.textContent ?? "");
      let start = Math.max(afterNumber, offsetIn(paragraph, selected.startContainer, selected.startOffset));
      let end = offsetIn(paragraph, selected.endContainer, selected.endOffset);
      const letters = [...paragraph.textContent];
      const between = (from, to) => letters.slice(Math.max(0, from - startOf(paragraph)), to - startOf(paragraph)).join("");
      if (!between(start, end).trim()) return [];
      while (WITHIN_WORD.test(between(start - 1, start + 1))) start -= 1;
      while (WITHIN_WORD.test(between(end - 1, end + 1))) end += 1;
      const words = between(start, end);
      return [[start + words.length - words.trimStart().length, end - words.length + words.trimEnd().length]];
    });
    return parts.length ? [parts[0][0], parts.at(-1)[1]] : null;
  }

  /** The [text node, index] at an offset, or at the nearest place that this page of the document has. */
  function pointAt(reading, offset) {
    const paragraphs = paragraphsOf(reading);
    const paragraph = paragraphs.findLast((one) => startOf(one) <= offset) ?? paragraphs[0];
    let left = [...paragraph.textContent].slice(0, Math.max(0, offset - startOf(paragraph))).join("").length;
    const nodes = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode() && left > nodes.currentNode.length) left -= nodes.currentNode.length;
    return [nodes.currentNode, left];
  }

  const select = (reading, [start, end]) => getSelection().setBaseAndExtent(...pointAt(reading, start), ...pointAt(reading, end));

  /** The ranges of a paragraph's sentences. The server says where they end, since it knows "v." and "no.". */
  function sentencesOf(paragraph) {
    const ends = [...(paragraph.dataset.ends?.split(" ").map(Number) ?? []), endOf(paragraph)];
    return ends.map((end, index) => [ends[index - 1] ?? startOf(paragraph), end]);
  }

  function wordsOf(paragraph) {
    const text = paragraph.textContent;
    let [offset, done] = [startOf(paragraph), 0];
    return [...text.matchAll(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu)].map((word) => {
      offset += codePoints(text.slice(done, word.index));
      done = word.index;
      return [offset, offset + codePoints(word[0])];
    });
  }

  explorer.offsets = { paragraphsOf, offsetIn, rangeOf, select, sentencesOf, wordsOf };
})();

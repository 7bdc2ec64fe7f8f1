"""Selecting words in the open document, as a person does with the mouse."""

_ENDS = """(paragraph, words) => {
  const pointAt = (index) => {
    const nodes = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
    while (nodes.nextNode() && index >= nodes.currentNode.length) index -= nodes.currentNode.length;
    const letter = new Range();
    letter.setStart(nodes.currentNode, index);
    letter.setEnd(nodes.currentNode, index + 1);
    return letter.getBoundingClientRect();
  };
  paragraph.scrollIntoView({ block: "center" });
  const start = paragraph.textContent.indexOf(words);
  const [first, last] = [pointAt(start), pointAt(start + words.length - 1)];
  return [[first.left + 1, first.top + first.height / 2], [last.right - 1, last.top + last.height / 2]];
}"""


def select_words(page, words):
    """Drags over these words, which stand in one paragraph."""
    first, last = page.locator(".reading [data-start]", has_text=words).first.evaluate(_ENDS, words)
    page.evaluate("getSelection().removeAllRanges()")
    page.mouse.move(*first)
    page.mouse.down()
    page.mouse.move(*last, steps=2)
    page.mouse.up()


def use_tool(page, name):
    page.get_by_role("toolbar", name="Selected words").get_by_role("button", name=name, exact=True).click()

// Lists whatever scrolls, leaves the window, spills out of its box, overlaps or is too small to tap.
() => {
  const faults = [];
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const label = (node) => `${node.getAttribute("class")} "${node.textContent.slice(0, 20)}"`;
  const box = (node) => node.getBoundingClientRect();
  const shown = (selector, root) => all(selector, root).filter((node) => box(node).width > 1);
  const inside = (a, b, slack = 1.5) =>
    a.left >= b.left - slack &&
    a.right <= b.right + slack &&
    a.top >= b.top - slack &&
    a.bottom <= b.bottom + slack;
  const apart = (nodes, slack) => {
    nodes.forEach((one, at) => {
      for (const other of nodes.slice(at + 1)) {
        const [a, b] = [box(one), box(other)];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (Math.min(across, down) > slack) faults.push(`${label(one)} overlaps ${label(other)}`);
      }
    });
  };

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  if (all(".panels").some((panels) => panels.scrollWidth > panels.clientWidth))
    faults.push("is too wide");
  const blocks = shown(
    ".notices, .leaves, .seat, .cloth, .prompt, .advice, .hand > *, .bar, .verdict, .result, .hero, .ways > *:not(.summary, .links, .habits), .upright .habits",
  );
  const view = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const block of blocks)
    if (!inside(box(block), view)) faults.push(`${label(block)} is off screen`);
  apart(blocks, 1.5);
  apart(shown(".pill, .bar"), 1.5);
  apart(shown(".notice, .cloth .tap"), 1.5);
  apart(shown(".language, .hero"), 1.5);
  apart(
    shown(".rider > use").filter(() => !all(".badge").length),
    1.5,
  );
  const ruler = document.createElement("canvas").getContext("2d");
  for (const select of shown(".rules-form select")) {
    ruler.font = getComputedStyle(select).font;
    for (const option of select.options)
      if (ruler.measureText(option.text).width > select.clientWidth - 34)
        faults.push(`${label(option)} is cut`);
  }
  for (const block of shown(".seat, .cloth, .prompt, .advice, .bar, .result, .notice")) {
    const parts = shown(
      ".name, .standing > *, .deeds .chip, .knocked > *, .shown > *, .total, .note, .lesson, .score, .dish, button:not(.guess)",
      block,
    );
    for (const part of [...parts, ...shown(".pill", block)]) {
      if (!inside(box(part), box(block)))
        faults.push(`${label(part)} spills out of ${label(block)}`);
    }
    apart(parts, 2.5);
  }
  for (const text of shown(".standing, .deeds > span, .button, .total")) {
    if (text.scrollWidth > text.clientWidth + 2) faults.push(`${label(text)} is cut`);
  }
  for (const button of shown("button:not(.guess)")) {
    if (Math.min(box(button).width, box(button).height) < 43.5)
      faults.push(`${label(button)} is small`);
  }
  return faults;
};

// Nobody can scroll a TV, so text that would not fit its box is made smaller.

const SMALLEST = 0.3;

function overflows(box) {
  const inner = [...box.children];
  const tooBig = (one) => one.offsetTop < -1 || one.offsetLeft < -1;
  return box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1 || inner.some(tooBig);
}

export function fit(root) {
  for (const box of root.querySelectorAll("[data-fit]")) {
    const { textContent } = box;
    if (box.fitted === textContent + box.clientWidth) continue;
    let size = 1;
    do box.style.setProperty("--fit", size);
    while (overflows(box) && (size *= 0.92) > SMALLEST);
    box.fitted = textContent + box.clientWidth;
  }
}

export function refit(root) {
  for (const box of root.querySelectorAll("[data-fit]")) box.fitted = null;
  fit(root);
}

// The content security policy allows no style attributes, so places travel as data.
// They are percentages, since WebKit would zoom a length in pixels twice.
export function placePieces(root) {
  for (const piece of root.querySelectorAll("[data-x]")) {
    piece.style.transform = `translate(${piece.dataset.x}%, ${piece.dataset.y ?? 0}%)`;
    piece.style.setProperty("--x", piece.dataset.x);
  }
}

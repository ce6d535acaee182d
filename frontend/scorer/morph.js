// Makes shown content like newly served content, and leaves alone what has not changed. So a
// keyboard stays up, and a grid stays scrolled, while others enter scores.

/**
 * Two nodes with the same key stand for the same thing. A form made for another state is another
 * form, as what was typed or chosen in it is out of date.
 * @param {Node} node
 * @returns {string}
 */
function keyOf(node) {
  if (!(node instanceof Element)) {
    return node.nodeName;
  }
  return `${node.nodeName} ${node.id} ${node.getAttribute("data-state") ?? ""}`;
}

/**
 * Only a node with an id is looked for further on.
 * @param {Node} wanted
 * @param {ChildNode | null} first
 * @returns {ChildNode | null}
 */
function findLike(wanted, first) {
  const hasId = wanted instanceof Element && wanted.id !== "";
  for (let node = first; node; node = hasId ? node.nextSibling : null) {
    if (keyOf(node) === keyOf(wanted)) {
      return node;
    }
  }
  return null;
}

/**
 * @param {Element} shown
 * @param {Element} served
 * @returns {void}
 */
function morphAttributes(shown, served) {
  for (const name of shown.getAttributeNames()) {
    // Whether a section is unfolded is the reader's choice.
    if (!served.hasAttribute(name) && name !== "open") {
      shown.removeAttribute(name);
    }
  }
  for (const { name, value } of served.attributes) {
    if (shown.getAttribute(name) !== value) {
      shown.setAttribute(name, value);
    }
  }
}

/**
 * @param {Element} parent
 * @param {ChildNode | null} first
 * @param {ChildNode | null} end The first to keep.
 * @returns {void}
 */
function removeBetween(parent, first, end) {
  let node = first;
  while (node && node !== end) {
    const next = node.nextSibling;
    parent.removeChild(node);
    node = next;
  }
}

/**
 * @param {Element} shown
 * @param {Element} served It is emptied of what `shown` lacks.
 * @returns {void}
 */
export function morph(shown, served) {
  /** @type {ChildNode | null} */
  let place = shown.firstChild;
  for (const wanted of [...served.childNodes]) {
    const like = findLike(wanted, place);
    if (!like) {
      shown.insertBefore(wanted, place);
      continue;
    }
    removeBetween(shown, place, like);
    if (like instanceof Element && wanted instanceof Element) {
      morphAttributes(like, wanted);
      morph(like, wanted);
    } else if (like.nodeValue !== wanted.nodeValue) {
      like.nodeValue = wanted.nodeValue;
    }
    place = like.nextSibling;
  }
  removeBetween(shown, place, null);
}

// The page is set in the kit's own fonts. Each is added as soon as it has arrived, so that the text
// of a form that is already in use settles early.

/** The same faces as in frontend/setup/fonts.css. @type {Record<string, FontFaceDescriptors>} */
const FACES = { "serif-bold": { weight: "bold" }, "serif-italic": { style: "italic" } };

/** @type {import("../loading.js").OnFile} */
export function addFont(name, bytes) {
  if (name in FACES) document.fonts.add(new FontFace("Kit", bytes, FACES[name]));
}

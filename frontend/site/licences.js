// The single file has no licences.txt beside it, so a link to that downloads the file's own copy.

/** Must be called before the page's content is replaced, which removes the copy. */
export function offerInlinedLicences() {
  const text = document.getElementById("licences")?.textContent ?? "";
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest("#to-licences"))) return;
    event.preventDefault();
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([`\ufeff${text}`], { type: "text/plain" }));
    link.download = "licences.txt";
    link.click();
  });
}

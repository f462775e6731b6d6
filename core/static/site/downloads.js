// An app on an iPhone's home screen would open a download in its own window, with no way back.
// There, a link marked `download` hands its file to the share sheet instead.

const words = document.getElementById("downloads").dataset;
let fetched = null;

function say(value, kind) {
  document.dispatchEvent(new CustomEvent("toast", { detail: { value, kind } }));
}

async function fileAt(url) {
  const response = await fetch(url);
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+?)"/)?.[1];
  // A response with no file name is a page, such as the login page.
  if (!response.ok || !name) throw new Error(`No file at ${url}`);
  return new File([await response.blob()], name, { type: response.headers.get("Content-Type").split(";")[0] });
}

async function share(url) {
  let file = fetched?.url === url ? fetched.file : null;
  fetched = null;
  try {
    file ??= await fileAt(url);
    await navigator.share({ files: [file] });
  } catch ({ name }) {
    // iOS opens the share sheet only just after a tap. After a slow download, it needs another tap.
    if (name === "NotAllowedError") {
      fetched = { url, file };
      say(words.ready);
    } else if (name !== "AbortError") {
      say(words.failed, "error");
    }
  }
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[download]");
  if (!link || !navigator.standalone || !navigator.share) return;
  event.preventDefault();
  share(link.href);
});

import { onFrame, table } from "./frames.js";
import { connect } from "./link.js";
import { notify, sendReady } from "./moves.js";

document.addEventListener("click", (event) => event.target.closest("[data-next]") && sendReady());
onFrame({ after: () => table().dataset.notice && notify(table().dataset.notice) });
connect();

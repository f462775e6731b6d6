// The inbox at the table: its count on the menu's button, and the way to another table that waits for me.
import { onFrame, table } from "./frames.js";

let news = { unread: 0 };

function show() {
  const { slow, myTurn, status } = table().dataset;
  const next = document.getElementById("next-turn");
  const call = document.getElementById("called");
  call.hidden = !news.call;
  if (news.call) call.href = news.call;
  next.hidden = !(!news.call && news.next && slow && myTurn === "false" && status !== "waiting");
  if (news.next) next.href = news.next;
  const menu = document.getElementById("open-menu");
  if (news.unread) menu.dataset.unread = news.unread;
  else delete menu.dataset.unread;
}

document.addEventListener("circolo:inbox", ({ detail }) => {
  news = detail;
  show();
});
onFrame({ after: show });

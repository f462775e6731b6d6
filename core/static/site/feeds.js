// Feeds are news for a person, whatever page they are on. They travel on the page's own socket.
import { Link } from "./link.js";

// Someone who is only passing through a page costs the server no socket.
const SETTLED_MS = 1500;

/** A page that has no socket of its own opens the one at `path`. */
export function followFeed(name, path, listener) {
  Link.follow(name, listener);
  setTimeout(
    () => Link.current || new Link(path, { receive() {}, refused() {}, restsWhenHidden: true }).start(),
    SETTLED_MS,
  );
}

// For a game that has no shuffle script: its cards are those in the page, and it never reshuffles.
const faces = document.getElementById("fair-faces").content.querySelectorAll("[data-card]");

export const cards = () => Array.from(faces, (face) => face.dataset.card);

export const isMisdeal = () => false;

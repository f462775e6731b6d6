// Coming back to a slow match, the first thing to see is what has happened meanwhile.
document.getElementById("missed").showModal();

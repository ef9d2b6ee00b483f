// Keeps time for page/background.js while the tab is hidden.

addEventListener("message", ({ data }) => setTimeout(() => postMessage(data.id), data.millis));

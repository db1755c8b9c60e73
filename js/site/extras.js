// What the site adds to the page: the manual, and use without a network.

const manual = Object.assign(document.createElement("a"), { href: "manual/", text: "Manual" });
const heading = Object.assign(document.createElement("p"), { textContent: "Help" });
document.querySelector("#views")?.append(heading, manual);

// It is absent on plain HTTP, and refused where sites' data is blocked. The page works without it.
navigator.serviceWorker?.register("offline.js").catch(() => {});

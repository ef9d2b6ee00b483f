// Serves a built site on loopback. Usage: [PORT=8080] node serve.js SITE

import { createServer } from "node:http";
import { sendFile } from "./static-files.js";

const site = process.argv[2];
const port = Number(process.env.PORT ?? 8080);

createServer((request, response) => sendFile(site, request.url ?? "/", response))
  .on("error", (error) => {
    console.error(`Cannot serve: ${error.message}. Set PORT to use another port.`);
    process.exitCode = 1;
  })
  .listen(port, "127.0.0.1", () => console.log(`Serving http://127.0.0.1:${port}/ (Ctrl+C stops)`));

// Starts the game, and says so plainly when it cannot.

import { fetchInstallConfig } from "./files.js";
import { createHost } from "./host.js";
import { shareKeys } from "./keys.js";
import { keepForOffline } from "./offline.js";
import { offerOwnTab } from "./storage.js";

/** A host that compresses the game does not say how large it will unpack to. It is about this. */
const USUAL_BYTES = 17e6;

const [canvas, cover, progress, message] = ["game", "cover", "progress", "message"].map((id) =>
  document.getElementById(id),
);

let hasStopped = false;

export async function boot(glueUrl, wasmUrl) {
  if (!hasWebGl2()) {
    return stop(
      "Feint needs WebGL2, which this browser lacks or has turned off. " +
        "Turn on hardware acceleration in its settings, or try another browser.",
    );
  }
  shareKeys(canvas);
  canvas.addEventListener("webglcontextlost", () =>
    stop("The browser took the graphics away. Reload the page to play on."),
  );
  // A panic in the game surfaces as a trap.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
      stop("Feint has stopped with an error. Reload the page to play on.");
    }
  });

  try {
    const [glue, wasm, config] = await Promise.all([
      import(glueUrl),
      download(wasmUrl),
      fetchInstallConfig(),
    ]);
    message.textContent = "Starting";
    window.feintHost = createHost(config, {
      started() {
        cover.hidden = !hasStopped;
        offerOwnTab();
        keepForOffline(glueUrl, wasmUrl, wasm).catch((error) =>
          console.warn("Feint will not work offline:", error),
        );
      },
      stopped(cause) {
        console.error(cause);
        stop("Feint has stopped, because the graphics failed. Your score is saved. Reload the page to play on.");
      },
    });
    await glue.default({ module_or_path: await wasm.arrayBuffer() });
  } catch (error) {
    console.error(error);
    stop(`Feint could not start (${error.message}). Reload the page to try again.`);
  }
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** Fetches a file as a blob, moving the progress bar as it comes. */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  const { headers, body } = response;
  const stated = !headers.has("Content-Encoding") && Number(headers.get("Content-Length"));
  progress.max = stated || USUAL_BYTES;

  const chunks = [];
  const reader = body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    progress.value += read.value.length;
  }
  progress.value = progress.max;
  return new Blob(chunks, { type: "application/wasm" });
}

function stop(reason) {
  hasStopped = true;
  window.feintHost?.sound.close();
  message.textContent = reason;
  progress.hidden = true;
  cover.hidden = false;
}

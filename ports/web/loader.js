// Starts the program. It lies in the page as base 91 of gzip, in parts, since a page opened from
// disk may fetch nothing. Each part is unpacked and compiled while the next arrives.

function unpacker(use) {
    if (!window.supported)
        return null;
    const { writable, readable } = new DecompressionStream("gzip");
    const response = new Response(readable, { headers: { "Content-Type": "application/wasm" } });
    return { input: writable.getWriter(), result: use(response) };
}

const runtime = unpacker((response) => response.text()); // Emscripten's JavaScript.
const code = unpacker((response) => WebAssembly.compileStreaming(response));
let program = null;
let pristine = null;

// Two letters from "#" on, leaving out "<", make 13 bits.
function fromBase91(text, length) {
    const letters = new TextEncoder().encode(text), bytes = new Uint8Array(length);
    const digit = (at) => letters[at] - (letters[at] > 60 ? 36 : 35);
    for (let from = 0, to = 0, bits = 0, count = 0; to < length; from += 2) {
        bits = bits << 13 | digit(from) * 91 + digit(from + 1);
        for (count += 13; count >= 8; count -= 8)
            bytes[to++] = bits >> count - 8;
    }
    return bytes;
}

function takePart(stream, length) {
    stream.input.write(fromBase91(document.currentScript.previousSibling.textContent, length))
        .catch(() => {}); // Its result reports it.
    document.querySelector("progress").value += 1;
}

// The page as it came, for sharing. Text nodes share their content, so a copy costs nothing.
function pageSource() {
    pristine.querySelector("progress").value = 0;
    return new TextEncoder().encode("<!doctype html>\n" + pristine.outerHTML);
}

async function start() {
    pristine = document.documentElement.cloneNode(true);
    for (const { input } of [runtime, code])
        input.close().catch(() => {});
    try {
        const text = await runtime.result;
        document.head.append(Object.assign(document.createElement("script"), { text }));
        const compiled = await code.result;
        program = await createQtAppInstance({
            page,
            qtContainerElements: [document.getElementById("program")],
            instantiateWasm(imports, ready) {
                WebAssembly.instantiate(compiled, imports).then(ready, failToStart);
                return {};
            },
            onAbort: showStopped,
        });
    } catch (error) {
        failToStart(error);
    }
}

function failToStart(error) {
    console.error(error);
    showFailure("Attention Table could not start. The file may be damaged; get it again.");
}

function showStopped() {
    showFailure("Attention Table has stopped. Reload the page, and your unsaved work comes back.");
}

function tell(name, ...values) {
    return program?.tell(name, values);
}

addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showStopped());
addEventListener("load", () => code && !pristine && failToStart("The page is cut short."));

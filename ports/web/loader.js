// Starts the program. It lies in the page as base 85 of gzip, in parts, since a page opened from
// disk may fetch nothing. Each part is unpacked and compiled while the next arrives.

const unpacking = window.supported && new DecompressionStream("gzip");
const packedInput = unpacking && unpacking.writable.getWriter();
const compiling = unpacking && WebAssembly.compileStreaming(
    new Response(unpacking.readable, { headers: { "Content-Type": "application/wasm" } }));
let program = null;
let pristine = null;

// Five letters from "&" on, leaving out "<", make four bytes.
function fromBase85(text, length) {
    const letters = new TextEncoder().encode(text);
    const bytes = new DataView(new ArrayBuffer(letters.length / 5 * 4));
    for (let from = 0, to = 0; from < letters.length; to += 4) {
        let word = 0;
        for (const end = from + 5; from < end; ++from)
            word = Math.imul(word, 85) + letters[from] - (letters[from] > 60 ? 39 : 38) | 0;
        bytes.setInt32(to, word);
    }
    return new Uint8Array(bytes.buffer, 0, length);
}

function takePart(length) {
    packedInput.write(fromBase85(document.currentScript.previousSibling.textContent, length))
        .catch(() => {}); // `compiling` reports it.
    document.querySelector("progress").value += 1;
}

// The page as it came, for sharing. Text nodes share their content, so a copy costs nothing.
function pageSource() {
    pristine.querySelector("progress").value = 0;
    return new TextEncoder().encode("<!doctype html>\n" + pristine.outerHTML);
}

async function start() {
    pristine = document.documentElement.cloneNode(true);
    packedInput.close().catch(() => {});
    try {
        const compiled = await compiling;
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
addEventListener("load", () => unpacking && !pristine && failToStart("The page is cut short."));

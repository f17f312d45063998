// Starts the program. It lies in the page as base 91 of Zstandard, in parts, since a page opened
// from disk may fetch nothing. Each part is unpacked and compiled while the next arrives.
// Unpacked, it is Emscripten's JavaScript, of runtimeBytes, and then the WebAssembly.

let unpack = null; // A promise of a function, once the parts so far are done.
let codeInput = null;
let code = null;
const runtime = [];
let unpackedBytes = 0;
let program = null;
let pristine = null;
const languageFiles = new Map();

// Those of the element before the running script. Two letters from "#" on, leaving out "<", make
// 13 bits.
function bytesAbove(length) {
    const text = document.currentScript.previousSibling.textContent;
    const letters = new TextEncoder().encode(text), bytes = new Uint8Array(length);
    const digit = (at) => letters[at] - (letters[at] > 60 ? 36 : 35);
    for (let from = 0, to = 0, bits = 0, count = 0; to < length; from += 2) {
        bits = bits << 13 | digit(from) * 91 + digit(from + 1);
        for (count += 13; count >= 8; count -= 8)
            bytes[to++] = bits >> count - 8;
    }
    return bytes;
}

// Drives libzstd, whose buffers are each an address, a size and a position.
function unpackerOf(library) {
    const { memory, malloc, ZSTD_createDStream, ZSTD_decompressStream, ZSTD_isError } = library;
    library._initialize();
    const room = 1 << 20, stream = ZSTD_createDStream(), from = malloc(room), to = malloc(room);
    const bytes = new Uint8Array(memory.buffer);
    const [input, output] = [0, 1].map(() => new Uint32Array(memory.buffer, malloc(12), 3));
    return (packed, take) => {
        bytes.set(packed, from);
        input.set([from, packed.length, 0]);
        do {
            output.set([to, room, 0]);
            if (ZSTD_isError(ZSTD_decompressStream(stream, output.byteOffset, input.byteOffset)))
                throw new Error("The program in the page is damaged.");
            take(bytes.slice(to, to + output[2]));
        } while (input[2] < packed.length || output[2] === room);
    };
}

function takeUnpacked(bytes) {
    const ofRuntime = Math.max(0, runtimeBytes - unpackedBytes);
    unpackedBytes += bytes.length;
    if (ofRuntime > 0)
        runtime.push(bytes.subarray(0, ofRuntime));
    if (ofRuntime < bytes.length)
        codeInput.enqueue(bytes.subarray(ofRuntime));
}

function takeUnpacker(bytes) {
    unpack = WebAssembly.instantiate(bytes).then(({ instance }) => unpackerOf(instance.exports));
    const stream = new ReadableStream({ start: (controller) => codeInput = controller });
    code = WebAssembly.compileStreaming(
        new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
}

function takePart(packed) {
    unpack = unpack.then((run) => (run(packed, takeUnpacked), run));
    document.querySelector("progress").value += 1;
}

// A catalogue or a font, which is packed by itself so that Share can leave it out.
function fileTaker(name) {
    return (packed) => unpack = unpack.then(async (run) => {
        const pieces = [];
        run(packed, (piece) => pieces.push(piece));
        languageFiles.set(name, new Uint8Array(await new Blob(pieces).arrayBuffer()));
        return run;
    });
}

// The page as it came, for sharing. Text nodes share their content, so a copy costs nothing.
function pageSource() {
    pristine.querySelector("progress").value = 0;
    return new TextEncoder().encode("<!doctype html>\n" + pristine.outerHTML);
}

async function start() {
    pristine = document.documentElement.cloneNode(true);
    try {
        await unpack;
        unpack = null; // Frees its memory.
        codeInput.close();
        const text = await new Blob(runtime).text();
        document.head.append(Object.assign(document.createElement("script"), { text }));
        const compiled = await code;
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
    showFailure(tr("Attention Table could not start. The file may be damaged; get it again."));
}

function showStopped() {
    showFailure(
        tr("Attention Table has stopped. Reload the page, and your unsaved work comes back."));
}

function tell(name, ...values) {
    return program?.tell(name, values);
}

addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showStopped());
addEventListener("load", () => window.supported && !pristine && failToStart("It is cut short."));

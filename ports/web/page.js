// What the program asks of the browser. ui/platform/page.h is the other side.

const storagePrefix = "attention-table/";
let largestFile = 0;
let fontList = null;
const askedCharacters = new Set();
let wakeLock = null;

// Blocked storage throws at the first touch, and full storage at a write.
function withStorage(use, otherwise) {
    try {
        return use(localStorage);
    } catch (error) {
        return otherwise;
    }
}

// Each file's name and bytes, or its name alone if it is too large or cannot be read.
function readFiles(files) {
    return Promise.all([...files].map((file) => file.size > largestFile ? [file.name] :
        file.arrayBuffer().then((bytes) => [file.name, new Uint8Array(bytes)], () => [file.name])));
}

async function fetchOwn(path) {
    const response = await fetch(path);
    if (!response.ok)
        throw new Error(`${path}: ${response.status}`);
    return response;
}

async function fetchFontFor(character) {
    if (location.protocol === "file:")
        throw new Error("A page on disk has no folder of fonts.");
    fontList = fontList || fetchOwn("fonts/index.json").then((response) => response.json());
    const font = (await fontList).find(({ ranges }) =>
        ranges.some(([first, last]) => first <= character && character <= last));
    font.loading = font.loading || fetchOwn("fonts/" + font.file).then(async (response) =>
        tell("font", new Uint8Array(await response.arrayBuffer())));
    await font.loading;
}

const page = {
    address: () => location.href,
    carried: () => document.getElementById("carried").textContent,
    languages: () => languages,
    language: () => language,
    languageFile: (name) => languageFiles.get(name),
    setLanguage(code) {
        language = code;
        linkLanguage = undefined;
        withStorage((storage) => storage.setItem(languageKey, code));
        showLanguage();
    },
    source: () => pageSource(),
    usesFingers: () => matchMedia("(pointer: coarse)").matches,
    copiesPictures: () => "ClipboardItem" in window && "clipboard" in navigator,
    setOutline: (entries) => showOutline(entries),
    say(text) {
        document.getElementById("news").textContent = text;
    },

    started(fileLimit) {
        largestFile = fileLimit;
        const screen = document.getElementById("program");
        styleWindows(screen);
        shareInput(screen);
        translateTouches(screen);
        screen.addEventListener("drop", async (event) => {
            event.preventDefault();
            event.stopPropagation();
            tell("dropped", ...await readFiles(event.dataTransfer.files));
        }, true);
        addEventListener("hashchange", () => location.reload());
        addEventListener("beforeunload", (event) => tell("leaving") || event.preventDefault());
        document.addEventListener("visibilitychange", () => document.hidden && tell("leaving"));
        document.addEventListener("fullscreenchange",
            () => document.fullscreenElement || tell("leftFullScreen"));
        requestAnimationFrame(() => {
            document.getElementById("cover").hidden = true;
            performance.mark("first paint");
        });
    },

    setColours(panel, ink) {
        document.documentElement.style.setProperty("--panel", panel);
        document.documentElement.style.setProperty("--ink", ink);
        const isDark = parseInt(ink.slice(1, 3), 16) > 128; // Qt's own icons are black.
        document.documentElement.style.setProperty("--icon-filter", isDark ? "invert(1)" : "none");
    },

    setPlace(fragment, title) {
        document.title = title ? `${title} – Attention Table` : "Attention Table";
        const bare = location.href.split("#")[0]
            .replace(/\?.*\b(example|scene|step|page|language)=.*/, "");
        const parts = [fragment, linkLanguage && `language=${linkLanguage}`].filter(Boolean);
        const address = parts.length ? `${bare}#${parts.join("&")}` : bare;
        try {
            if (address !== location.href)
                history.replaceState(null, "", address);
        } catch (error) {
            // A sandboxed frame may not, and nobody sees its address.
        }
    },

    // Where the browser refuses either, the slides fill the page, and the screen may dim.
    setPresenting(presenting) {
        wakeLock?.then((lock) => lock?.release());
        wakeLock = presenting ? navigator.wakeLock?.request("screen").catch(() => {}) : null;
        if (presenting)
            document.documentElement.requestFullscreen?.().catch(() => {});
        else if (document.fullscreenElement)
            document.exitFullscreen();
    },

    pickFiles(accept, multiple) {
        document.getElementById("picker")?.remove();
        const input = Object.assign(document.createElement("input"),
            { type: "file", id: "picker", hidden: true, accept, multiple });
        for (const type of ["change", "cancel"])
            input.addEventListener(type, async () => {
                input.remove();
                tell("picked", ...await readFiles(input.files));
            });
        document.body.append(input);
        input.click();
    },

    download(name, bytes) {
        const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
        Object.assign(document.createElement("a"), { href, download: name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60000);
    },

    keptFiles: () => withStorage((storage) => Object.keys(storage)
        .filter((key) => key.startsWith(storagePrefix))
        .map((key) => [key.slice(storagePrefix.length), ...storage[key].split(" ")]), []),
    keepFile: (name, source, content) => withStorage((storage) => {
        storage.setItem(storagePrefix + name, [source, Date.now(), content].join(" "));
        return true;
    }, false),
    forgetFile: (name) => withStorage((storage) => storage.removeItem(storagePrefix + name)),

    fetchFonts(text) {
        for (const character of [...text].map((letter) => letter.codePointAt(0)))
            if (askedCharacters.size < askedCharacters.add(character).size)
                fetchFontFor(character).catch(() => tell("noFont", character));
    },
};

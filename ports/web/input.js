// Fits Qt's windows into a page, which has keys, zooming and a focus of its own.

function styleWindows(screen) {
    const style = document.createElement("style");
    style.textContent = `
        .qt-screen div { touch-action: pinch-zoom; }
        .qt-window { background: var(--panel); }
        .qt-window.has-border { border-color: var(--panel); border-radius: 8px;
            box-shadow: 0 0 0 1px #8886, 0 10px 40px #0005; }
        .title-bar .window-name { font: 600 14px system-ui, sans-serif; color: var(--ink); }
        .title-bar .action-button img { filter: var(--icon-filter); }
        @media (pointer: coarse) {
            .title-bar { height: 36px; }
            .title-bar .image-button { width: 36px; height: 36px; }
        }
        .qt-window-a11y-container { display: none; }`;
    screen.firstChild.shadowRoot.append(style);
    for (const input of document.querySelectorAll("body > input")) { // Qt types through it.
        input.setAttribute("aria-label", tr("Typing"));
        input.setAttribute("tabindex", "-1");
    }
}

function keyName(event) {
    const letter = /^Key|^Digit/.test(event.code) && !/^[a-z]$/i.test(event.key);
    return (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + (event.altKey ? "Alt+" : "") +
        (event.shiftKey ? "Shift+" : "") + (letter ? event.code.slice(-1) :
        event.key.replace("Arrow", "").replace("Enter", "Return"));
}

function shareInput(screen) {
    addEventListener("keydown", (event) => {
        if (!tell("wantsKey", keyName(event)))
            event.stopPropagation();
    }, true);
    screen.addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(),
        { capture: true, passive: true });

    // Qt hears keys only through its own canvas, which loses the focus as menus and dialogs close.
    addEventListener("keydown", (event) => {
        const windows = [...screen.firstChild.shadowRoot.querySelectorAll(".qt-window canvas")];
        const canvas = windows.find((each) => each.offsetParent);
        if (event.target !== document.body || !canvas)
            return;
        canvas.focus();
        if (!canvas.dispatchEvent(new KeyboardEvent(event.type, event)))
            event.preventDefault();
    });
}

// Qt takes the focus whenever a window opens. In a frame that would pull the course page down to
// it, and it would snatch a screen reader from the outline.
{
    const focus = HTMLElement.prototype.focus;
    let invited = window === window.top, reading = false;
    addEventListener("focusin", ({ target }) =>
        reading = target instanceof Element && target.closest("#outline") !== null);
    addEventListener("focus", () => invited = true);
    addEventListener("pointerdown", () => [invited, reading] = [true, false], true);
    HTMLElement.prototype.focus = function () {
        if (invited && !reading)
            focus.call(this, { preventScroll: true });
    };
}

"""Times the browser version, and prints JSON lines as the other benchmarks do."""

import json
import random
import statistics
import tempfile
from pathlib import Path

from browser import Browser, chromium, desktop, firefox, point_in, wait_for

# The work is the time in the program's own handlers and callbacks.
TIMED = """
const frames = [];
let work = 0;
const timed = (run) => (...values) => {
    const start = performance.now();
    run(...values);
    work += performance.now() - start;
};
const {requestAnimationFrame: frame, setTimeout: timeout} = window;
window.requestAnimationFrame = (run) => frame(timed(run));
window.setTimeout = (run, ...rest) => timeout(timed(run), ...rest);
"""

# Notes each frame for as long as the page stays open.
WATCH = """
window.watched = frames;
frame(function note(time) {
    frames.push([time, work]);
    work = 0;
    frame(note);
});"""

# Moves the pointer once a frame.
DRAG = """
const [[x, y], reach, done] = arguments;
const target = document.querySelector('#program > div').shadowRoot.elementFromPoint(x, y);
const send = timed((type, clientX, buttons) => target.dispatchEvent(new PointerEvent(type, {
    clientX, clientY: y, buttons, button: type === 'pointermove' ? -1 : 0, pointerType: 'mouse',
    bubbles: true, composed: true})));
Element.prototype.setPointerCapture = Element.prototype.releasePointerCapture = () => {};
send('pointerdown', x, 1);
frame(function step(time) {
    frames.push([time, work]);
    work = 0;
    send('pointermove', x + reach * (Math.abs(frames.length % 40 - 20) / 10 - 1), 1);
    if (frames.length < 200)
        return frame(step);
    send('pointerup', x, 0);
    Object.assign(window, {requestAnimationFrame: frame, setTimeout: timeout});
    done(frames.slice(40));
});"""

JOBS = [(3, "table"), (3, "flow"), (12, "table"), (256, "table"), (256, "overview")]
JOBS += [(3, f"page:{name}/motion") for name in ("scores", "softmax", "output")]
JOBS += [(256, f"page:{name}") for name in ("block", "rope", "cache", "cost")]


def report(**fields):
    print(json.dumps({"peer": "attention-table", **fields}), flush=True)


def shared(folder, tokens):
    """The dinner, or that many tokens with 32 features and a head of width 64."""
    page, scene = folder / f"{tokens}.html", folder / "scene.json"
    if tokens == 3:
        desktop("share", "-o", page)
        return page
    numbers = random.Random(tokens)

    def matrix(rows, columns, size):
        return [[round(numbers.gauss(0, size), 3) for _ in range(columns)] for _ in range(rows)]

    content = {"format": "attention-table-scene", "version": 2, "x": matrix(tokens, 32, 1)}
    content["tokens"] = [f"t{index}" for index in range(tokens)]
    content["heads"] = [{name: matrix(32, 64, 0.18) for name in ("w_q", "w_k", "w_v")}]
    scene.write_text(json.dumps(content))
    desktop("share", scene, "-o", page)
    return page


def pace(frames: list[list[float]]) -> dict[str, float]:
    work = sorted(each for _, each in frames)
    return {
        "median_ms": round(statistics.median(work), 1),
        "p95_ms": round(work[len(work) * 95 // 100], 1),
        "frames_a_second": round(1000 * (len(frames) - 1) / (frames[-1][0] - frames[0][0]), 1),
    }


def time_drag(browser, url, /, **fields):
    browser.open(url)
    slider = browser.outline("slider")[0]
    frames = browser.driver.execute_async_script(
        TIMED + DRAG, point_in(slider), slider["box"][2] / 3
    )
    report(job="browser drag", **fields, **pace(frames))


def time_training(browser: Browser, url: str, /, **fields: object) -> None:
    """From the press on Learn to the last of the tiny GPT's 150 steps."""
    browser.open(url)
    browser.run(TIMED + WATCH)
    browser.press("Learn")
    wait_for(lambda: browser.find("Steps taken", "slider")["value"] == "150", "the last step", 120)
    frames = browser.run("return window.watched")
    busy = [index for index, (_, work) in enumerate(frames) if work > 1]
    frames = frames[busy[0] : busy[-1] + 1]
    seconds = round((frames[-1][0] - frames[0][0]) / 1000, 2)
    report(job="browser training", **fields, seconds=seconds, **pace(frames))


def main():
    with tempfile.TemporaryDirectory() as name:
        pages = {tokens: shared(Path(name), tokens) for tokens in (3, 12, 256)}
        tiny_gpt = Path(name) / "tiny-gpt.html"
        desktop("share", "--example", "tiny-gpt", "-o", tiny_gpt)
        report(job="shared file", megabytes=round(pages[3].stat().st_size / 1e6, 2))
        for start in (chromium, firefox):
            for size, density in (((1366, 768), 2), ((1920, 1080), 1)):
                browser = Browser(start, size, density)
                where = {"browser": start.__name__, "size": size, "density": density}
                paints = []
                for _ in range(5):
                    browser.open(pages[3].as_uri())
                    paints.append(
                        browser.run(
                            "return performance.getEntriesByName('first paint')[0].startTime"
                        )
                    )
                report(
                    job="browser first paint",
                    **where,
                    first_ms=round(paints[0]),
                    median_ms=round(statistics.median(paints)),
                )
                for tokens, figure in JOBS:
                    time_drag(
                        browser,
                        f"{pages[tokens].as_uri()}#page={figure}",
                        **where,
                        tokens=tokens,
                        figure=figure,
                    )
                for figure in ("page:next-word", "page:next-word/sentences"):
                    address = f"{tiny_gpt.as_uri()}#page={figure}"
                    time_training(browser, address, **where, figure=figure)
                browser.close()


if __name__ == "__main__":
    main()

"""Drives the page as a user would. It finds things through the outline for screen readers."""

import functools
import http.server
import os
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

ROOT = Path(__file__).resolve().parent.parent.parent
SITE = ROOT / "build/web"
DESKTOP = os.environ.get("ATTENTION_PROGRAM", ROOT / "build/release/bin/attention-table")

READ_OUTLINE = """return [...document.querySelectorAll('#outline > *')].map(e => ({
    role: e.dataset.role, name: e.dataset.name, box: e.dataset.box.split(' ').map(Number),
    value: e.getAttribute('aria-valuetext'),
    rows: e.rows && [...e.rows].map(row => [...row.cells].map(cell => cell.textContent))}))"""

READ_PIXEL = """const [x, y] = arguments;
const canvas = document.querySelector('#program > div').shadowRoot.elementFromPoint(x, y)
    .closest('.qt-window').querySelector('canvas');
const box = canvas.getBoundingClientRect(), density = canvas.width / box.width;
return [...canvas.getContext('2d')
    .getImageData((x - box.x) * density, (y - box.y) * density, 1, 1).data].slice(0, 3)"""


def desktop(*arguments):
    command = [DESKTOP, *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def wait_for(condition, what, seconds=15):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.05)
    return result


class Site:
    """A plain static host on this machine, which notes what it is asked for."""

    def __init__(self, folder=SITE):
        self.requests = requests = []

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_message(self, *_):
                requests.append(self.path)

        handler = functools.partial(Handler, directory=folder)
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()


def chromium(folder, size, density, fingers):
    options = webdriver.ChromeOptions()
    for flag in ("--headless", "--no-sandbox", "--disable-background-networking", "--disable-gpu"):
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(folder)})
    service = webdriver.chrome.service.Service(shutil.which("chromedriver"))
    driver = webdriver.Chrome(options=options, service=service)
    metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": density, "mobile": fingers}
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": fingers})
    return driver


def firefox(folder, size, density, fingers):
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    options.set_preference("pdfjs.disabled", True)  # Or a download opens a tab over the page.
    options.set_preference("layout.css.devPixelsPerPx", str(density))
    options.set_preference("ui.primaryPointerCapabilities", 1 if fingers else 6)
    options.set_preference("dom.w3c_touch_events.enabled", int(fingers))
    service = webdriver.firefox.service.Service(shutil.which("geckodriver"), log_path=os.devnull)
    driver = webdriver.Firefox(options=options, service=service)
    bars = driver.execute_script("return outerHeight - innerHeight")
    driver.set_window_size(size[0], size[1] + bars)
    return driver


class Browser:
    def __init__(self, start, size=(1366, 768), density=1, fingers=False):
        self.temporary = tempfile.TemporaryDirectory()
        self.downloads = Path(self.temporary.name)
        self.driver = start(self.downloads, size, density, fingers)
        self.pointer = "touch" if fingers else "mouse"

    def close(self):
        self.driver.quit()
        self.temporary.cleanup()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def open(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)
        self.wait_for_start()

    def reload(self):
        self.driver.refresh()
        self.wait_for_start()

    def wait_for_start(self):
        wait_for(self.outline, "the program to start", 90)
        # The system's file chooser is out of a driver's reach, so `pick` stands in for it.
        self.run("addEventListener('click', e => e.target.id === 'picker' && e.preventDefault())")

    def outline(self, role=None):
        return [each for each in self.run(READ_OUTLINE) if role in (None, each["role"])]

    def find(self, name, role=None):
        """The last entry with that name, or else with a name that holds it."""

        def look():
            found = [each for each in self.outline(role) if name in each["name"]]
            return [each for each in found if each["name"] == name] or found

        try:
            return wait_for(look, repr(name))[-1]
        except AssertionError as error:
            raise AssertionError(f"{error} in {[e['name'] for e in self.outline()]}") from None

    def settle(self, act):
        """Acts, and waits until the outline has been written afresh."""
        version = "return document.getElementById('outline').dataset.version"
        act()
        before = self.run(version)
        deadline = time.monotonic() + 0.8
        while self.run(version) == before and time.monotonic() < deadline:
            time.sleep(0.03)

    def stroke(self, *points, hold=0):
        actions = ActionBuilder(self.driver, PointerInput(self.pointer, self.pointer), duration=20)
        pointer = actions.pointer_action
        pointer.move_to_location(*map(int, points[0])).pointer_down().pause(hold)
        for point in points[1:]:
            pointer.move_to_location(*map(int, point))
        pointer.pointer_up()
        self.settle(actions.perform)

    def double_click(self, point):
        actions = ActionBuilder(self.driver, PointerInput(self.pointer, self.pointer), duration=0)
        pointer = actions.pointer_action.move_to_location(*map(int, point))
        pointer.pointer_down().pointer_up().pause(0.05).pointer_down().pointer_up()
        self.settle(actions.perform)

    def colour_at(self, point):
        """Red, green and blue of the window that is in front."""
        return self.run(READ_PIXEL, *point)

    def drag(self, start, end, steps=6):
        shares = [step / steps for step in range(steps + 1)]
        self.stroke(*[[a + (b - a) * share for a, b in zip(start, end)] for share in shares])

    def press(self, *names):
        for name in names:
            self.stroke(point_in(self.find(name, "button")))

    def keys(self, *keys, holding=None):
        chain = webdriver.ActionChains(self.driver)
        if holding:
            chain.key_down(holding).send_keys(*keys).key_up(holding)
        else:
            chain.send_keys(*keys)
        self.settle(chain.perform)

    def pick(self, *paths):
        picker = wait_for(lambda: self.driver.find_elements("id", "picker"), "a file chooser")[0]
        self.run("arguments[0].hidden = false", picker)
        picker.send_keys("\n".join(map(str, paths)))

    def downloaded(self, pattern):
        def finished():
            pending = [*self.downloads.glob("*.part"), *self.downloads.glob("*.crdownload")]
            return not pending and [p for p in self.downloads.glob(pattern) if p.stat().st_size]

        return wait_for(finished, f"the download {pattern}", 90)[0]


def point_in(entry, across=0.5, down=0.5):
    x, y, width, height = entry["box"]
    return x + width * across, y + height * down

"""The browser version, in Chromium and Firefox, against the desktop program's numbers."""

import base64
import gzip
import json
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from browser import ROOT, SITE, Browser, Site, chromium, desktop, firefox, point_in, wait_for
from selenium.webdriver import Keys

DATA = ROOT / "tests/data"
MANUAL_TEXT = "return document.querySelector('#outline [data-name=Manual]').textContent"


def desktop_weights(*options):
    return json.loads(desktop("compute", *options))["heads"][0]["weights"]


def packed(scene):
    return base64.urlsafe_b64encode(gzip.compress(json.dumps(scene).encode())).decode().rstrip("=")


class Case(unittest.TestCase):
    start = None
    device = {}

    @classmethod
    def setUpClass(cls):
        if not cls.start:
            raise unittest.SkipTest("each browser has a class of its own")
        cls.site = Site()
        cls.addClassCleanup(cls.site.close)
        cls.browser = Browser(cls.start, **cls.device)
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.browser.driver.get(self.site.url + "LICENCES.txt")
        self.browser.run("localStorage.clear()")
        for download in self.browser.downloads.iterdir():
            download.unlink()

    def visit(self, fragment=""):
        self.browser.open(self.site.url + fragment)
        return self.browser

    def weights(self):
        rows = self.browser.find("eights", "table")["rows"]
        return [[float(text) for text in row[1:]] for row in rows[1:]]

    def assertClose(self, actual, expected, tolerance):
        self.assertEqual([len(row) for row in actual], [len(row) for row in expected])
        for got, wanted in zip(sum(actual, []), sum(expected, [])):
            self.assertAlmostEqual(got, wanted, delta=tolerance)

    def drag_first_slider(self):
        """Returns what it then shows."""
        slider = self.browser.outline("slider")[0]
        self.browser.drag(point_in(slider, 0.9), point_in(slider, 0.3))
        moved = self.browser.find(slider["name"], "slider")["value"]
        self.assertLess(float(moved), float(slider["value"]) - 0.2)
        return moved

    def lesson_place(self):
        return self.browser.run("return location.hash")

    def test_words_are_edited_where_they_stand(self):
        browser = self.visit("#page=page:profiles")
        browser.double_click((30, point_in(browser.outline("slider")[0])[1]))
        browser.find("Name of trait 1", "field")
        browser.keys("action", Keys.TAB)
        browser.find("Name of trait 2", "field")
        browser.keys("funny", Keys.ENTER)
        self.assertIn("action", browser.outline("slider")[0]["name"])
        self.assertIn("funny", browser.outline("slider")[1]["name"])

        browser.double_click(point_in(browser.find("Friends must", "text")))
        browser.find("Prose", "field")
        browser.keys("a", holding=Keys.CONTROL)
        browser.keys("We choose a film.", Keys.ENTER)
        browser.find("We choose a film.", "text")

    def test_the_pen_draws_down_a_slide(self):
        browser = self.visit()
        browser.press("Present")
        wait_for(lambda: self.lesson_place() == "#step=1", "the first step")
        if browser.pointer == "touch":
            browser.press("Pen")
        else:
            browser.keys("p")
        red = [222, 24, 24]
        self.assertNotEqual(browser.colour_at((100, 200)), red)
        browser.stroke((100, 120), (100, 180), (100, 240), (100, 280), hold=0.7)
        wait_for(lambda: browser.colour_at((100, 200)) == red, "the ink")

    def test_learning_reaches_its_goal_without_threads(self):
        browser = self.visit("#example=learning&page=page:learning")
        browser.press("Step")
        browser.find("In 1 step, the loss has fallen", "text")
        browser.press("Learn")
        browser.find("steps, the loss has fallen", "text")
        browser.find("to 0.639", "text")
        browser.find("Learn", "button")

    def test_the_manual_needs_no_network(self):
        browser = self.visit()
        if browser.pointer == "touch":
            browser.press("Menu")
        browser.press("Help", "Manual", "Make it your own")
        wait_for(lambda: "Use neutral words" in browser.run(MANUAL_TEXT), "the page")
        self.assertFalse([path for path in self.site.requests if path.endswith((".md", ".png"))])


class WithMouse(Case):
    def test_a_drag_gives_the_desktops_numbers(self):
        browser = self.visit()
        self.assertClose(self.weights(), desktop_weights(), 0.00051)
        self.drag_first_slider()
        browser.keys("s", holding=Keys.CONTROL)
        expected = desktop_weights(browser.downloaded("*.json"))
        self.assertClose(self.weights(), expected, 0.00051)
        browser.press("File", "More Exports", "Export Numbers", "eights", "Save Numbers As", "CSV")
        lines = browser.downloaded("*.csv").read_text(encoding="utf-8-sig").splitlines()[1:]
        self.assertClose([[*map(float, line.split(",")[1:])] for line in lines], expected, 1e-14)
        self.assertLessEqual(set(self.site.requests), {"/", "/LICENCES.txt", "/favicon.ico"})

    def test_the_tiny_gpt_learns_and_reads_a_prompt(self):
        browser = self.visit("#example=tiny-gpt&page=page:next-word")
        browser.stroke(point_in(browser.find("Prompt", "field")))
        browser.keys("a", holding=Keys.CONTROL)
        browser.keys("we know that Emma")
        browser.find("After “Emma”", "text")

        browser.press("Present")
        wait_for(lambda: "step=1" in self.lesson_place(), "the first step")
        browser.keys(*[Keys.PAGE_DOWN] * 4)
        learnt = self.folder / "learnt.json"
        desktop("train", "--example", "tiny-gpt", "-o", learnt)
        weight = json.loads(desktop("compute", learnt))["heads"][1]["weights"][4][0]
        browser.find(f"gives {weight:.0%} of its weight")

    def test_typing_and_undo(self):
        browser = self.visit()
        browser.stroke(point_in(browser.outline("field")[0]))
        browser.keys("a", holding=Keys.CONTROL)
        browser.keys("0.25", Keys.ENTER)
        self.assertClose(self.weights(), desktop_weights("--set", "x[Alex,spicy]=0.25"), 0.00051)
        browser.press("Edit", "Undo")
        self.assertClose(self.weights(), desktop_weights(), 0.00051)

    def test_unsaved_work_survives_a_reload(self):
        browser = self.visit()
        moved = self.drag_first_slider()
        for _ in range(2):
            browser.reload()
            self.assertEqual(browser.outline("slider")[0]["value"], moved)
        self.assertEqual(
            browser.run("return Object.keys(localStorage).join().split('.unsaved').length"), 2
        )
        browser.press("File", "Revert", "Discard")
        browser.reload()
        self.assertClose(self.weights(), desktop_weights(), 0.00051)

    def test_the_lesson_by_keys_and_a_link_to_a_step(self):
        browser = self.visit("#example=dinner&step=2")
        browser.find("2 / ")
        for _ in range(6):
            browser.keys(Keys.PAGE_DOWN)
        place = self.lesson_place()
        self.assertRegex(place, r"^#example=dinner&step=[3-8]$")
        browser.reload()
        browser.find(place[-1] + " / ")
        self.assertEqual(self.lesson_place(), place)

    def test_the_pages_on_the_whole_layer(self):
        for example, page, words in [
            ("block", "block", "Block output. Emma: "),
            ("block", "block/feed-forward", "Activations. Emma: "),
            ("rope", "rope", "3 seats along: the same"),
            ("kv-cache", "cache", "Keys. Alex: "),
            ("kv-cache", "cache/check", "Output. Alex: "),
            ("kv-cache", "cost", "keys and values: "),
        ]:
            with self.subTest(page):
                self.visit(f"#example={example}&page=page:{page}").find(words)
                self.drag_first_slider()

    def test_the_lessons_on_the_whole_layer(self):
        for example, steps in [("block", 12), ("rope", 8), ("kv-cache", 11)]:
            for step in (1, steps):
                with self.subTest(example=example, step=step):
                    self.visit(f"#example={example}&step={step}").find(f"{step} / {steps}")

    def test_presenting(self):
        browser = self.visit()
        browser.press("Present")
        wait_for(lambda: browser.run("return !!document.fullscreenElement"), "full screen")
        wait_for(lambda: self.lesson_place() == "#step=1", "the first step")
        browser.keys(Keys.F5, Keys.END)
        self.assertRegex(self.lesson_place(), r"step=\d\d")
        browser.run("document.exitFullscreen()")  # As Esc does, which a driver cannot send there.
        browser.find("Present", "button")

    def test_open_and_import(self):
        browser = self.visit()
        browser.keys("o", holding=Keys.CONTROL)
        browser.pick(DATA / "restaurants.json")
        expected = desktop_weights(DATA / "restaurants.json")
        wait_for(lambda: len(self.weights()[0]) == len(expected[0]), "the opened scene")
        self.assertClose(self.weights(), expected, 0.00051)
        browser = self.visit()
        browser.press("File", "Import")
        browser.pick(DATA / "class-poll.csv")
        browser.find("becomes")
        browser.press("Import")
        self.assertClose(
            self.weights(), desktop_weights("--load", f"x={DATA}/class-poll.csv"), 0.006
        )

    def test_a_workbook_and_a_changed_role(self):
        poll = DATA / "tables/films.xlsx"
        browser = self.visit()
        browser.press("File", "Import")
        browser.pick(poll)
        browser.find("x becomes 3×5")
        browser.stroke(point_in(browser.find("Column Age: Trait")))
        browser.find("x becomes 3×4")
        browser.press("Import")
        expected = desktop_weights("--load", f"x={poll}", "--columns", "funny,scary,romantic,epic")
        self.assertClose(self.weights(), expected, 0.006)

    def test_a_bad_file_is_named(self):
        (self.folder / "näme.json").write_text('{"format": 3')
        browser = self.visit()
        browser.keys("o", holding=Keys.CONTROL)
        browser.pick(self.folder / "näme.json")
        self.assertRegex(browser.find("could not be opened")["name"], r"\nnäme\.json: line 1")

    def test_exports(self):
        browser = self.visit()
        browser.press("Export…", "Save…")
        self.assertEqual(browser.downloaded("*.png").read_bytes()[1:4], b"PNG")
        browser.press("Lesson", "Export Slides", "Save")
        command = ["pdftotext", browser.downloaded("*.pdf"), "-"]
        self.assertIn("Emma", subprocess.run(command, capture_output=True, text=True).stdout)
        browser.press("File", "Worksheet", "Save")
        self.assertEqual(len(zipfile.ZipFile(browser.downloaded("*.zip")).namelist()), 2)

    def test_a_scene_in_the_address(self):
        link = desktop("share", DATA / "restaurants.json", "--link", self.site.url).strip()
        self.browser.open(link)
        self.assertClose(self.weights(), desktop_weights(DATA / "restaurants.json"), 0.00051)
        huge = base64.urlsafe_b64encode(gzip.compress(b" " * 9_000_000)).decode()
        for fragment, cause in [
            ("#" + link.split("#")[1][:-20], "damaged or cut short"),
            ("#scene=" + packed({"format": "attention-table-scene"}), "tokens"),
            ("#scene=" + huge, "more than 8 MB"),
            ("#example=supper", "dinner"),
            ("?step=99", "99"),
        ]:
            with self.subTest(cause):
                browser = self.visit(fragment)
                self.assertIn(cause, browser.find("could not be followed")["name"])
                browser.press("OK")
                self.assertEqual(browser.outline("slider")[0]["value"][:4], "0.98")

    def test_a_shared_page_opens_from_disk(self):
        name = "</script><b>李"
        scene = self.folder / "scene.json"
        desktop("save", "--example", "dinner", "-o", scene)
        scene.write_text(scene.read_text().replace("Alex", name))
        desktop("share", scene, "-o", self.folder / "lesson.html")
        browser = self.browser
        browser.open((self.folder / "lesson.html").as_uri())
        browser.find("1 / ")
        self.assertIn(name, browser.outline("slider")[0]["name"])
        self.assertEqual(browser.run("return document.querySelectorAll('b').length"), 0)
        self.drag_first_slider()
        self.assertFalse([each for each in browser.outline() if "no font" in each["name"]])

        browser.press("Share", "Drop it")
        again = shutil.copy(browser.downloaded("*.html"), self.folder / "again.html")
        self.assertLess(again.stat().st_size, (SITE / "index.html").stat().st_size + 100_000)
        browser.open(again.as_uri())
        browser.find("1 / ")
        browser.keys("s", holding=Keys.CONTROL)
        steps = json.loads(browser.downloaded("*.json").read_text())["lesson"]["steps"]
        self.assertTrue(steps and not any("notes" in step for step in steps))

    def test_a_page_speaks_its_language_until_the_student_chooses(self):
        page = self.folder / "lesson.html"
        desktop("share", "--language", "zh", "-o", page)
        browser = self.browser
        browser.open(page.as_uri())
        self.assertEqual(page.read_text().count('<div class="language" lang="zh">'), 1)
        self.assertNotIn('<div class="language" lang="de">', page.read_text())
        self.assertEqual(browser.run("return document.documentElement.lang"), "zh")
        self.assertNotIn("spicy", browser.outline("slider")[0]["name"])
        self.assertFalse([each for each in browser.outline() if "U+" in each["name"]])

        self.visit("#example=dinner&language=de")
        self.assertNotIn("spicy", browser.outline("slider")[0]["name"])
        browser.press("Hilfe", "Language", "English")
        browser.find("spicy", "slider")
        browser.reload()
        browser.find("spicy", "slider")

    def test_a_shared_page_carries_formulas_and_a_chosen_picture(self):
        poster, scene = self.folder / "poster.png", self.folder / "scene.json"
        desktop("export", "--figure", "weights", "--size", "320x200", "-o", poster)
        desktop("save", "-o", scene)
        caption = r"Divide by $\sqrt{d_k} = {divisor}$"
        lesson = {"steps": [{"page": "none", "caption": caption}]}
        browser = self.visit("#scene=" + packed(json.loads(scene.read_text()) | {"lesson": lesson}))
        browser.press("Lesson", "Edit the Steps")
        browser.press("1. Untitled", "Choose a picture")
        browser.pick(poster)
        browser.stroke(point_in(browser.find("Alt text", "field")))
        browser.keys("A heatmap")
        browser.find("Picture: A heatmap", "text")
        browser.press("Share")
        page = shutil.copy(browser.downloaded("*.html"), self.folder / "lesson.html")
        browser.open(page.as_uri())
        browser.find("Divide by the root of d sub k equals 1.414", "text")
        width, height = browser.find("Picture: A heatmap", "text")["box"][2:]
        self.assertAlmostEqual(width / height, 1.6, delta=0.02)

    def test_a_site_lends_fonts(self):
        self.browser.open(
            desktop("share", "--load", f"x={DATA}/indic.csv", "--link", self.site.url)
        )
        wait_for(lambda: any("Devanagari" in path for path in self.site.requests), "the font")

    def test_in_a_frame(self):
        (self.folder / "course.html").write_text(
            f'<p style="height: 2000px">Week 3<p><iframe src="{self.site.url}#step=2" '
            'width=1100 height=600 sandbox="allow-scripts"></iframe>'
        )
        course = Site(self.folder)
        self.addCleanup(course.close)
        driver = self.browser.driver
        driver.get(course.url + "course.html")
        self.assertEqual(self.browser.run("return scrollY"), 0)
        self.browser.run("document.querySelector('iframe').style = 'position: fixed; inset: 0'")
        driver.switch_to.frame(0)
        self.addCleanup(driver.switch_to.default_content)
        self.browser.wait_for_start()
        self.browser.find("2 / ")
        self.drag_first_slider()

    def test_the_browser_keeps_its_keys(self):
        browser = self.visit()
        browser.run("""window.taken = {}; addEventListener('keydown', event =>
            setTimeout(() => taken[event.key] = event.defaultPrevented), true)""")
        browser.keys("0", "o", holding=Keys.CONTROL)
        self.assertEqual(browser.run("return [taken['0'], taken.o]"), [False, True])

    def test_help_lists_only_keys_that_work(self):
        browser = self.visit()
        browser.press("Help", "Keys")
        browser.find("Close", "button")
        keys = browser.run("return document.getElementById('outline').textContent")
        self.assertIn("Blank the screen", keys)
        self.assertNotRegex(keys, "F5|F11|Swap")

    def test_a_screen_reader_can_turn_steps_and_move_sliders(self):
        browser = self.visit("#step=1")
        press = "document.querySelector('#outline [data-name=Next]').click()"
        wait_for(
            lambda: browser.settle(lambda: browser.run(press)) or self.lesson_place() != "#step=1",
            "step 2",
        )
        before = browser.outline("slider")[0]["value"]
        browser.run("document.querySelector('#outline [role=slider]').focus()")
        browser.keys(Keys.ARROW_LEFT)
        self.assertLess(float(browser.outline("slider")[0]["value"]), float(before))

    def test_an_old_browser_is_told(self):
        old = (
            (SITE / "index.html")
            .read_text()
            .replace("<head>", "<head><script>WebAssembly.validate = () => false</script>")
        )
        (self.folder / "old.html").write_text(old)
        self.browser.driver.get((self.folder / "old.html").as_uri())
        self.assertIn("too old", self.browser.driver.find_element("id", "status").text)


class WithFingers(Case):
    device = {"size": (390, 750), "density": 2, "fingers": True}

    def test_sideways_drags_and_upwards_scrolls(self):
        browser = self.visit()
        moved = self.drag_first_slider()
        slider = browser.outline("slider")[0]
        self.assertGreaterEqual(slider["box"][3], 36)
        x, y = point_in(slider, 0.7)
        browser.drag((x, y), (x + 3, y - 30))
        after = browser.find(slider["name"], "slider")
        self.assertLess(after["box"][1], slider["box"][1] - 15)
        self.assertEqual(after["value"], moved)

    def test_the_lesson_by_taps(self):
        browser = self.visit()
        browser.press("Menu", "Lesson", "Take the Lesson")
        wait_for(lambda: browser.press("Next") or self.lesson_place() == "#step=3", "step 3")
        browser.press("More", "Close lesson")
        self.assertEqual(self.lesson_place(), "")
        browser.press("Chapters and pages", "Flow")
        self.assertEqual(self.lesson_place(), "#page=flow")

    def test_presenting_leaves_the_slide_room(self):
        browser = self.visit()
        browser.press("Present", "Next")
        width, height = browser.run("return [innerWidth, innerHeight]")
        if width > height:
            self.skipTest("this browser cannot emulate an upright screen")
        browser.press("More", "Sliders")
        self.assertGreater(browser.find("Options", "button")["box"][1], height / 2)
        browser.press("More", "Leave")
        browser.find("Menu", "button")

    def test_everything_fits_and_is_sharp(self):
        browser = self.visit()
        width = browser.run("return innerWidth")
        canvas = "document.querySelector('#program > div').shadowRoot.querySelector('canvas')"
        self.assertEqual(browser.run(f"return {canvas}.width"), 2 * width)
        for names in [(), ("Menu", "File", "Export…")]:
            browser.press(*names)
            for entry in browser.outline("button"):
                self.assertLessEqual(entry["box"][0] + entry["box"][2], width, entry["name"])
        browser.press("Save…")
        browser.downloaded("*.png")

    def test_a_long_press_opens_a_cells_menu(self):
        browser = self.visit("#page=weights")
        browser.stroke(point_in(browser.find("eights", "table")), hold=1)
        browser.find("Export Heatmap", "button")


class ChromiumWithMouse(WithMouse):
    start = staticmethod(chromium)


class ChromiumWithFingers(WithFingers):
    start = staticmethod(chromium)


class FirefoxWithMouse(WithMouse):
    start = staticmethod(firefox)


class FirefoxWithFingers(WithFingers):
    start = staticmethod(firefox)

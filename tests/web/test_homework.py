"""A shared page's challenges are solved, survive a reload, and are marked on the desktop."""

import csv
import tempfile
import unittest
from pathlib import Path

from browser import Browser, chromium, desktop, firefox, point_in, wait_for
from selenium.webdriver import Keys

NEWS = "return document.getElementById('news').textContent"


class Homework(unittest.TestCase):
    def hand_in(self, browser: Browser) -> None:
        self.addCleanup(browser.close)
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        lesson, page = folder / "homework.json", folder / "homework.html"
        desktop("save", "--example", "challenges", "-o", lesson)
        desktop("share", lesson, "-o", page)
        browser.open(page.as_uri())
        browser.find("0 of 8 solved", "text")
        browser.press("Next", "Next")
        browser.find("Not yet: off by", "text")
        browser.press("Hint")
        browser.find("One score has to be", "text")
        self.assertEqual(len(browser.outline("slider")), 2)
        slider = browser.find("Emma, street", "slider")
        browser.drag(point_in(slider), point_in(slider, 0.99))
        wait_for(lambda: "Solved" in browser.run(NEWS), "the news for screen readers")
        moved = browser.find("Emma, street", "slider")["value"]

        browser.reload()
        browser.find("Solved: within", "text")
        browser.find("1 of 8 solved", "text")
        self.assertEqual(browser.find("Emma, street", "slider")["value"], moved)
        browser.press("Save answers")
        browser.find("Your name", "field")
        browser.keys("Ada Oak", Keys.ENTER)
        marks = desktop("mark", lesson, browser.downloaded("answers-Ada-Oak.json"))
        _, row = csv.reader(marks.splitlines())
        self.assertEqual(row, ["Ada Oak", *"01000000", "1", "answers-Ada-Oak.json", ""])

    def test_in_chromium(self) -> None:
        self.hand_in(Browser(chromium))

    def test_in_firefox(self) -> None:
        self.hand_in(Browser(firefox))

    def test_on_a_phone(self) -> None:
        self.hand_in(Browser(chromium, size=(390, 844), density=2, fingers=True))

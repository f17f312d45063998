"""scripts/translations refuses a translation that would break the program's text."""

import unittest

from catalogues import batches, checks
from catalogues.files import Key, Message

CONDITIONAL = "{if weights[Emma,Alex] > 0.5 and n = 3 | {Alex} leads. | No.}"


def problems(context: str, source: str, *forms: str) -> list[str]:
    message = Message(counted="%n" in source, forms=list(forms))
    return checks.problems_of(Key(context, source), message, plurals=2)


class Checks(unittest.TestCase):
    def test_sound_translations_pass(self) -> None:
        for case in (
            ("attention", "&Pin <b>%1</b> to %2", "%2: <b>%1</b> an&heften"),
            ("attention", "%n {row|rows}", "eine Zeile", "%n Zeilen"),
            ("stories", r"{Emma}’s $\text{sum}_j$", r"$\text{Summe}_j$ von {Emma}, {Emma}"),
            ("stories", CONDITIONAL, CONDITIONAL.replace("leads", "führt")),
            ("labels", "cheap", "günstig"),
        ):
            self.assertEqual(problems(*case), [])

    def test_mismatches_fail(self) -> None:
        for case in (
            ("attention", "%1 and %2", "%1 und %1"),
            ("attention", "<b>Pin</b>", "<b>Anheften"),
            ("attention", "&File", "Datei"),
            ("attention", "give --text", "--Text angeben"),
            ("attention", "%n {row|rows}", "%n Zeilen"),
            ("attention", "%n {row|rows}", "%n Zeile", "Zeilen"),
            ("stories", "{x[Emma,cheap]}", "{x[Emma,günstig]}"),
            ("stories", "$W_O$ mixes", "$W_A$ mischt"),
            ("stories", CONDITIONAL, CONDITIONAL.replace(" | No.", "")),
            ("stories", CONDITIONAL, CONDITIONAL.replace("0.5", "0,5")),
            ("labels", "cheap", "gut, günstig"),
        ):
            self.assertTrue(problems(*case), case)

    def test_labels_must_differ(self) -> None:
        labels = {Key("labels", name): Message(forms=["Preis"]) for name in ("price", "bill")}
        self.assertEqual(len(checks.label_problems(labels)), 1)

    def test_a_batch_reads_back(self) -> None:
        key = Key("stories", f" Two\nlines {CONDITIONAL}")
        lines = batches.listing({key: Message(note="a note")}, {}, translated=False)
        (line,) = batches.read("\n".join(lines))[key.tag()]
        self.assertEqual(batches.from_line(key, line), key.source)


if __name__ == "__main__":
    unittest.main()

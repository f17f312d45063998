"""Collects the labels and texts of the built-in scenes, as translated_scene.cpp looks them up."""

import json
from collections.abc import Iterator
from typing import Any

from catalogues.files import ROOT, Key, Message, Messages

PEOPLE = {"Alex", "Emma", "Daniel", "Sam"}  # They are the same in every language.
STEP_WORDS = ("title", "caption", "points", "image_text", "hint", "answer", "notes")
ROLES = {
    "reading": "a verb between two names, as in Emma … Alex; write … where the second goes, "
    "if not at the end",
    "seat": "a verb before a label, at a friend’s seat",
    "token": "a noun, as in Add …",
    "feature": "a noun, as in Add …",
    "matrix": "a noun, as in Query …",
}

Json = dict[str, Any]


def labels_of(scene: Json) -> Iterator[tuple[str, list[str]]]:
    heads = scene.get("heads", [])
    yield "heads", [head["name"] for head in heads if "name" in head]
    if "model" in scene or "vocabulary" in scene:
        return
    for group in scene, scene.get("context", {}):
        yield "tokens", group.get("tokens", [])
        yield "features", group.get("features", [])
    yield "hidden units", scene.get("block", {}).get("hidden_labels", [])
    for head in heads:
        for part in "query", "key", "value":
            yield f"{part} columns", head.get(f"{part}_labels", [])


def texts_of(scene: Json) -> Iterator[tuple[str, str]]:
    yield "title", scene.get("title", "")
    for key, text in scene.get("story", {}).items():
        yield ROLES.get(key.partition(":")[0], f"story, {key}"), text
    for label, meaning in scene.get("glossary", {}).items():
        yield f"meaning of {label}", meaning
    yield "title", scene.get("lesson", {}).get("title", "")
    for step in scene.get("lesson", {}).get("steps", []):
        for key in STEP_WORDS:
            words = step.get(key, "")
            for line in words if isinstance(words, list) else words.split("\n"):
                yield key, line


def of_examples() -> Messages:
    messages: Messages = {}

    def add(context: str, text: str, note: str, place: str) -> None:
        if any(letter.isalpha() for letter in text) and text not in PEOPLE:
            messages.setdefault(Key(context, text), Message(note=note, place=place))

    paths = (ROOT / "resources/examples").glob("*.json")
    examples = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in sorted(paths)}
    for name, example in ({"dinner": examples["dinner"]} | examples).items():
        others = example.get("lesson", {}).get("scenes", [])
        for scene in example, *others:
            model = [example, *others][scene["weights_of"]] if "weights_of" in scene else {}
            for kind, labels in labels_of(model | scene):
                for label in labels:
                    add("labels", label, f"{kind}: {', '.join(labels)}", f"example {name}")
            for role, text in texts_of(scene):
                add("stories", text, role, f"example {name}")

    neutral = json.loads((ROOT / "resources/neutral-dinner.json").read_text(encoding="utf-8"))
    place = "the dinner, retold for any subject"
    for label in neutral["labels"].values():
        add("labels", label, "a column’s name that suits any subject", place)
    for role, text in texts_of(examples["dinner"]):
        if role in STEP_WORDS or role == ROLES["reading"]:
            for phrase, plain in neutral["phrases"].items():
                text = text.replace(phrase, plain)
            add("stories", text, f"{role}, with no word of a meal", place)
    return messages

"""The translations must keep up with the English. docs/dev/translating.md says what to do when one of these fails."""

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

PROJECT = Path(__file__).resolve().parents[2]
CATALOGUES = sorted(PROJECT.glob("resources/translations/*.ts"))


def messages_of(catalogue):
    return {(m.findtext("source"), m.findtext("comment")): m for m in ElementTree.parse(catalogue).iter("message")}


def marks_of(text):
    """What a translation must keep: its placeholders, its number of formulas, and an access key."""
    return set(re.findall(r"%L?\d+", text)), text.count("$"), bool(re.search(r"&\w", text.replace("&&", "")))


def changed_originals(project, language):
    """The English files that are no longer as they were when they were translated, or were never recorded."""
    lines = (project / f"resources/translations/originals_{language}.sha256").read_text().splitlines()
    recorded = {path: digest for digest, path in map(str.split, lines)}
    translations = [*project.glob(f"resources/lessons/{language}/*.md"), *project.glob(f"docs/user/{language}/*.md")]
    originals = [each.parent.parent / each.name for each in translations]
    return [
        each.name
        for each in originals
        if recorded.get(each.relative_to(project).as_posix()) != hashlib.sha256(each.read_bytes()).hexdigest()
    ]


class CataloguesTest(unittest.TestCase):
    def test_each_catalogue_has_exactly_the_texts_of_the_code(self):
        self.assertTrue(CATALOGUES)
        for catalogue in CATALOGUES:
            with tempfile.TemporaryDirectory() as folder:
                updated = shutil.copy(catalogue, folder)
                settings = [f"-DLUPDATE={os.environ['MOVALAB_LUPDATE']}", f"-DCATALOGUES={updated}"]
                script = PROJECT / "cmake/UpdateCatalogues.cmake"
                subprocess.run([os.environ["MOVALAB_CMAKE"], *settings, "-P", script], check=True, capture_output=True)
                self.assertEqual(set(messages_of(updated)) ^ set(messages_of(catalogue)), set())

    def test_each_text_is_translated_and_keeps_its_marks(self):
        for catalogue in CATALOGUES:
            for (source, _), message in messages_of(catalogue).items():
                translation = message.find("translation")
                self.assertIsNone(translation.get("type"), source)
                for form in translation.findall("numerusform") or [translation]:
                    self.assertEqual(marks_of(form.text), marks_of(source), source)

    def test_no_lesson_has_changed_since_it_was_translated(self):
        for catalogue in CATALOGUES:
            self.assertEqual(changed_originals(PROJECT, catalogue.stem.split("_")[1]), [])

    def test_a_changed_lesson_would_be_noticed(self):
        with tempfile.TemporaryDirectory() as folder:
            project = Path(folder)
            for part in ("resources/lessons", "resources/translations"):
                shutil.copytree(PROJECT / part, project / part)
            with (project / "resources/lessons/05-denying.md").open("a") as lesson:
                lesson.write("One more sentence.\n")
            self.assertEqual(changed_originals(project, "fr"), ["05-denying.md"])

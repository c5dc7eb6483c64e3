"""Runs the notebooks' cells, and the first example in the manual."""

import contextlib
import importlib.util
import io
import json
import os
import re
import unittest
from unittest import mock

from exercise_solutions import MISTAKES, SOLUTIONS
from support import LAB, ROOT, mova

BLANK = re.compile(r"return None  # Fill in blank (\d+)\.")


def notebook(name, fillings=None):
    """The notebook's JSON, with each blank that has a filling filled."""
    data = json.loads((LAB / name).read_text(encoding="utf-8"))
    for cell in data["cells"]:
        cell["source"] = BLANK.sub(lambda blank: (fillings or {}).get(int(blank[1]), blank[0]), "".join(cell["source"]))
    return data


def run_cells(data):
    """Returns the notebook's variables, and for each self-check whether it passed."""
    variables, passed = {}, []
    with contextlib.redirect_stdout(io.StringIO()):
        for cell in data["cells"]:
            if "self-check" in cell["metadata"].get("tags", []):
                try:
                    exec(cell["source"], variables)
                    passed.append(True)
                except AssertionError:
                    passed.append(False)
            elif cell["cell_type"] == "code":
                exec(cell["source"], variables)
    return variables, passed


class NotebooksTest(unittest.TestCase):
    def setUp(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(LAB)

    def test_the_folder_is_flat_and_stores_no_output(self):
        names = {path.name for path in (ROOT / "resources/python").iterdir()} - {"__pycache__", ".ipynb_checkpoints"}
        self.assertEqual(names, {"README.md", "exercise.ipynb", "lab.ipynb", "mova.py"})
        for name in ("lab.ipynb", "exercise.ipynb"):
            for cell in notebook(name)["cells"]:
                self.assertFalse(cell.get("outputs") or cell.get("execution_count"), name)

    def test_the_lab_shows_what_its_text_says(self):
        with mock.patch.object(mova.SYSTEM_RANDOM, "read", mova.Stream("lab").read):
            lab, _ = run_cells(notebook("lab.ipynb"))
        verdicts = [lab[name].verdict for name in ("confirmation", "denial", "lie", "remote")]
        self.assertEqual(verdicts, ["confirmed", "denied", "no-proof", "confirmed"])
        for name, odds in (("guessing", 2), ("blind", 4), ("subtle", 2)):
            for rounds in (1, 2, 3, 4):
                chance = odds**-rounds
                self.assertAlmostEqual(lab[name][rounds], chance, delta=4 * (chance * (1 - chance) / 500) ** 0.5)

    def test_each_self_check_passes_only_with_its_solution(self):
        for fillings, passes in (({}, False), (MISTAKES, False), (SOLUTIONS, True)):
            self.assertEqual(run_cells(notebook("exercise.ipynb", fillings))[1], [passes] * len(SOLUTIONS))

    def test_the_first_example_in_the_manual(self):
        page = (ROOT / "docs/user/python-lab.md").read_text(encoding="utf-8")
        code, shown = re.search(r"```python\n(.*?)```\s+```text\n(.*?)```", page, re.DOTALL).groups()
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, {})
        self.assertEqual(printed.getvalue(), shown)

    @unittest.skipUnless(importlib.util.find_spec("nbclient"), "Jupyter's nbclient is not installed.")
    def test_jupyter_accepts_and_runs_both(self):
        import nbclient
        import nbformat

        for name, last_line in (("lab.ipynb", "confirmed"), ("exercise.ipynb", "Blank 6 is right")):
            with self.subTest(name), mock.patch.dict(os.environ, IPYTHONDIR=str(LAB / "ipython")):
                book = nbformat.from_dict(notebook(name, SOLUTIONS))
                nbformat.validate(book)
                nbclient.NotebookClient(book, timeout=120).execute()
                self.assertIn(last_line, [cell for cell in book.cells if cell.cell_type == "code"][-1].outputs[-1].text)

"""Changes a copy of the headers as a later release might, and checks what the generator makes of it."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# What must hold once an agent's senses have gained a field.
APPENDED = """
#include <harrier/harrier.h>
_Static_assert(offsetof(hr_agent_def, user_data) + 8 == offsetof(hr_agent_def, senses_hearing), "appended");
"""


class LaterRelease(unittest.TestCase):
    def setUp(self):
        self.root = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.root)
        for folder in ("include", "src/capi", "bindings/generator", "bindings/js/src", "scripts"):
            if (ROOT / folder).exists():
                shutil.copytree(ROOT / folder, self.root / folder)
        (self.root / "bindings/generator/released.json").write_text("{}")
        self.assertEqual(self.generate("--release").returncode, 0)

    def generate(self, *flags):
        return subprocess.run([self.root / "scripts/generate-bindings", *flags], capture_output=True, text=True)

    def change(self, header, old, new):
        path = self.root / "include/harrier" / header
        self.assertIn(old, path.read_text())
        path.write_text(path.read_text().replace(old, new, 1))

    def test_a_new_inner_field_goes_last_and_the_old_size_is_still_taken(self):
        self.change("agent.hpp", "struct Senses {", "struct Senses { float hearing = 3;")
        self.assertIn("out of date", self.generate("--check").stderr)
        self.assertEqual(self.generate().returncode, 0)
        subprocess.run(
            ["cc", "-std=c11", "-Wpadded", "-Werror", "-fsyntax-only", "-Iinclude", "-xc", "-"],
            input=APPENDED,
            text=True,
            cwd=self.root,
            check=True,
        )
        self.assertIn(
            "first_size<hr_agent_def> = offsetof(hr_agent_def, senses_hearing)",
            (self.root / "src/capi/generated.cpp").read_text(),
        )

    def test_a_lost_field_is_refused(self):
        self.change("agent.hpp", "float mass", "float weight")
        self.assertIn("AgentDef has lost mass", self.generate().stderr)

    def test_a_renumbered_status_is_refused(self):
        self.change("status.hpp", "    unreachable,", "    early,\n    unreachable,")
        self.assertIn("Status::unreachable no longer", self.generate().stderr)

    def test_an_unknown_type_is_named(self):
        self.change("agent.hpp", "float mass", "std::deque<int> mass")
        self.assertIn("std::deque<int>", self.generate().stderr)


unittest.main()

"""Finding an op's definition."""

import subprocess
import sys


def test_a_lookup_imports_no_other_family():
    script = "import sys; from opconform.reference import definition; definition('Less'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {name.split(".")[3] for name in modules if name.startswith("opconform.reference.ops.")} == {"logic"}

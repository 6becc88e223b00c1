"""The JAX lowerings, as a finding's script copies them."""

import builtins
import symtable

from opconform.backends.pool import BackendPool
from opconform.spec import select

PREAMBLE = "import os\nimport numpy as np\n"


def global_reads(table):
    yield from (symbol.get_name() for symbol in table.get_symbols() if symbol.is_global() and symbol.is_referenced())
    for child in table.get_children():
        yield from global_reads(child)


def test_the_script_of_each_op_defines_every_name_that_it_reads():
    with BackendPool(["jax-cpu"]) as pool:
        scripts = {op: pool.sessions[0].ask("script", op) for op in select()}
    for op, script in scripts.items():
        table = symtable.symtable(PREAMBLE + script, op, "exec")
        defined = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_assigned() or symbol.is_imported()}
        assert "run" in defined
        assert set(global_reads(table)) - defined - set(vars(builtins)) == set(), op

import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).with_name("backends")))
pytest.register_assert_rewrite("support")


@pytest.fixture
def cli(tmp_path):
    from support import Cli

    return Cli(tmp_path)


@pytest.fixture(scope="session")
def stock():
    """TensorFlow, eager and compiled, and JAX."""
    from opconform.backends.pool import BackendPool

    with BackendPool(["tf-cpu", "tf-xla", "jax-cpu"]) as pool:
        yield pool

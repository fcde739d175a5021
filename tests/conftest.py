import pytest
from filelock import FileLock

import fourcures
from tests.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="session")
def compiled_expert(tmp_path_factory):
    """Fills the compiler's cache, once for all workers, so that no test's patience has to cover compiling."""
    with FileLock(tmp_path_factory.getbasetemp().parent / "compiling.lock"):
        fourcures.advise(fourcures.new("classic", 0))

import secrets
from types import SimpleNamespace

import pytest


@pytest.fixture
def fuzzing(request):
    """How much to try, and from which seed. A failure's report shows the seed, which `--fuzz-seed` takes back."""
    times, seed = request.config.getoption("fuzz"), request.config.getoption("fuzz_seed")
    if seed is None:
        seed = secrets.randbits(31) if times > 1 else 0
    print(f"--fuzz {times} --fuzz-seed {seed}")
    return SimpleNamespace(times=times, seed=seed)

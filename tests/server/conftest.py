import pytest

from tests.hosting import Host


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    running = Host(tmp_path_factory.mktemp("data"))
    yield running
    running.kill()

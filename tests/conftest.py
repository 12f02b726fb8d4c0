import pytest

from tests.hosting import Host


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    running = Host(tmp_path_factory.mktemp("data"))
    yield running
    running.kill()

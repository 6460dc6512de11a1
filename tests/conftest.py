import gc

import pytest
from hypothesis import settings

from tests.support.deal_cache import DealCache

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    # The collector would otherwise walk all the imported libraries again and again.
    gc.freeze()


@pytest.fixture(scope="session")
def deal_cache(pytestconfig):
    return DealCache(pytestconfig.cache.mkdir("deals"))


@pytest.fixture(autouse=True)
def cached_deals(request, deal_cache):
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("fresh_deals"):
            deal_cache.install(patch)
        yield

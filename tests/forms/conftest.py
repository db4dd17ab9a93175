from tests.practice.conftest import desk, make_client  # noqa: F401

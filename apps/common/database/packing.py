"""JSON kept compressed, for columns that are large and are never searched."""

import zlib
from typing import Any

import orjson
from django.db import models


def pack(value: Any, primer: bytes = b"") -> bytes:
    """Whatever the value repeats of the `primer` takes almost no room. Only the same primer unpacks it."""
    packer = zlib.compressobj(zdict=primer)
    return packer.compress(orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS)) + packer.flush()


def unpack(packed: bytes | memoryview, primer: bytes = b"") -> Any:
    return orjson.loads(zlib.decompressobj(zdict=primer).decompress(packed))


class PackedJSONField(models.Field[Any, Any]):
    """To change a column's `primer`, a migration must rewrite its rows."""

    empty_strings_allowed = False

    def __init__(self, *args: Any, primer: str = "", **options: Any) -> None:
        self.primer = primer
        super().__init__(*args, **options)

    def deconstruct(self) -> Any:
        name, path, args, options = super().deconstruct()
        return name, path, args, options | ({"primer": self.primer} if self.primer else {})

    def get_internal_type(self) -> str:
        return "BinaryField"

    def from_db_value(self, value: bytes | memoryview | None, *_: Any) -> Any:
        return None if value is None else unpack(value, self.primer.encode())

    def get_prep_value(self, value: Any) -> bytes | None:
        return None if value is None else pack(value, self.primer.encode())

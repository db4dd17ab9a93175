"""Tables in CSV and XLSX: reading them as people save them, and writing them with no live formula."""

from apps.common.tables.cells import (
    MAX_BYTES,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    Cell,
    Row,
    RowFault,
    Table,
    Uncalculated,
    refusal,
)
from apps.common.tables.encodings import ENCODINGS
from apps.common.tables.reading import read_table, text_of
from apps.common.tables.writing import CONTENT_TYPES, write_csv, write_xlsx

__all__ = [
    "CONTENT_TYPES",
    "ENCODINGS",
    "MAX_BYTES",
    "MAX_ROWS",
    "MAX_UNPACKED_BYTES",
    "Cell",
    "Row",
    "RowFault",
    "Table",
    "Uncalculated",
    "read_table",
    "refusal",
    "text_of",
    "write_csv",
    "write_xlsx",
]

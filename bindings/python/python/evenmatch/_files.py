"""Files, rows and frames, as the bytes that the engine reads. No reading is done here."""

from __future__ import annotations

import csv
import dataclasses
import io
import json
import math
import numbers
import os
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from itertools import chain
from pathlib import Path
from typing import Any

from ._errors import EvenmatchError
from ._types import File


def to_json(request: object) -> str:
    try:
        return json.dumps(request, default=_plain, allow_nan=False, ensure_ascii=False)
    except ValueError:
        raise EvenmatchError("A number is infinite, or is nan.", "bad-number") from None


def _plain(value: object) -> object:
    """NumPy's numbers and arrays, dates and sets, as JSON can write them."""
    if isinstance(value, date):
        return value.isoformat()
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, numbers.Number) and hasattr(value, "__float__"):
        return float(value)
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, Iterable) else str(value)


def read(path: os.PathLike[str]) -> File:
    return File(Path(path).name, Path(path).read_bytes())


def content_of(source: object) -> File | None:
    if isinstance(source, os.PathLike):
        return read(source)
    if callable(reader := getattr(source, "read", None)) and not is_frame(source):
        source = reader()
    if isinstance(source, str):
        return File("", source.encode())
    return File("", bytes(source)) if isinstance(source, bytes | bytearray) else None


def is_frame(source: object) -> bool:
    return hasattr(source, "columns") and hasattr(source, "shape")


def items_of(source: Any) -> Iterator[object]:  # noqa: ANN401
    """A frame's rows as dicts, and anything else's own items."""
    if not is_frame(source):
        if not isinstance(source, Iterable):
            raise TypeError(f"expected text, a Path, a list or a DataFrame, not {type(source).__name__}")
        return iter(source)
    if hasattr(source, "to_dicts"):
        return (row for row in source.to_dicts())
    # An index that has no name is data only if it holds names or dates.
    unnamed = {"string": "name", "datetime64": "date", "date": "date"}.get(source.index.inferred_type)
    if any(source.index.names) or (unnamed and unnamed not in source.columns):
        source = source.rename_axis(source.index.names if any(source.index.names) else unnamed).reset_index()
    values = source.astype(object).where(source.notna(), None)
    return (dict(zip(source.columns, row, strict=True)) for row in values.itertuples(False, None))


def record_of(row: object) -> Mapping[Any, object] | None:
    if isinstance(row, Mapping):
        return row
    if dataclasses.is_dataclass(row):
        return {key.name: getattr(row, key.name) for key in dataclasses.fields(row)}
    return row._asdict() if isinstance(row, tuple) and hasattr(row, "_asdict") else None


def cell(value: object) -> object:
    """A column with a blank holds floats, whose 7.0 is still player 7."""
    if not isinstance(value, str | int | float | None):
        value = _plain(value)
    if isinstance(value, float):
        return None if math.isnan(value) else int(value) if value.is_integer() else value
    return value


def table(rows: Iterable[object]) -> File:
    """Flat rows go as CSV, which may be much longer than JSON."""
    records = []
    for row in rows:
        if (record := record_of(row)) is None:
            raise TypeError(f"the other rows have named fields, and this one is a {type(row).__name__}")
        cells = {str(key): cell(value) for key, value in record.items()}
        # It is what a Match and a Rater call the date.
        if "at" in cells and "date" not in cells:
            cells["date"] = cells.pop("at")
        records.append(cells)
    if any(isinstance(value, list | dict) for record in records for value in record.values()):
        return File("", to_json(records).encode())
    header = list(dict.fromkeys(chain.from_iterable(records)))
    return csv_file(chain([header], ([record.get(key) for key in header] for record in records)))


def csv_file(rows: Iterable[Iterable[object]]) -> File:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return File("", text.getvalue().encode())

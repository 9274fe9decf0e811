"""How much input is too much. Each limit is far above real use, and docs/formats.md states it."""

MAX_LINE = 1_000_000  # characters
MAX_DOCUMENT = 16_000_000  # characters of JSON, XML or YAML, which are read whole
MAX_NESTING = 32  # levels of JSON or XML
MAX_UNPACKED = 100_000_000  # bytes in a workbook
MAX_PARQUET_COLUMN = 250_000_000  # bytes of one column in one row group, unpacked
MAX_ROWS = 1_048_576  # in a workbook; as many as a sheet can have
MAX_COLUMNS = 2_000

LINE_TOO_LONG = f"the line is longer than the limit of {MAX_LINE:,} characters"
TOO_WIDE = f"more columns than the limit of {MAX_COLUMNS:,}"
TOO_DEEP = f"nested deeper than the limit of {MAX_NESTING} levels"

"""The steps of `fix`. Each takes an analysis, and returns the statements with one kind of fault mended."""

"""New numbers for a proved draft."""

"""Draws a solved model of macros as a plain draft, and says how any figure's lengths depend on the givens."""

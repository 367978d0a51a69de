"""Worked steps: the order in which a figure is built, and the arithmetic that a teacher writes under it."""

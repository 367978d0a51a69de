"""Macros: relations go to the solver as facts, and come back as a plain draft that is drawn to their solution."""

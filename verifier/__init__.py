"""Judges a draft by the paper's rubric, and repairs what can be repaired."""

"""Grades a model's reply against its problem and its gold answer."""

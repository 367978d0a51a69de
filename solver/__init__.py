"""Turns labels and topology into facts, proves them with z3, and derives each answer with SymPy.

Nothing is imported here, so that reading a label does not load those libraries. `analysis.analyse` is the way in.
"""

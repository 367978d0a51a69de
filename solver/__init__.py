"""Finds a model's answers, proves them with z3, and derives their formulas with SymPy. Start at `analysis.analyse`."""

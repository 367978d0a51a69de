"""Thinking with Drafting: a model writes a draft, and the solver proves its answer."""

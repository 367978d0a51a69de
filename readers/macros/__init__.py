"""Compiles macros into the model."""

"""Compile what people write, in labels, macros and problems, into the model."""

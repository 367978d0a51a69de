"""Supervised fine-tuning, as a thin layer over TRL."""

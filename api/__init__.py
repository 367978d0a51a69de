"""Joins the steps into the public functions. The package root exports them."""

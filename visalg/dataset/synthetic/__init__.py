"""A seeded set of problems with proved drafts, made with no model."""

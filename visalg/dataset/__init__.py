"""Makes training sets, from a model's drafts or from templates."""

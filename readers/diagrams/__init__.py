"""Places each label's reading in its diagram, and so compiles a plain draft into the model."""

"""One metric a file. Each has `score`, on the scale of the paper's Table 2, and `signature`, its settings."""

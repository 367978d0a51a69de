"""The one model of a problem. Readers build it, and everything else takes its meaning from it."""

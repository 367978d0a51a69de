"""For data sets and training: filtering, statistics, rewards and the metrics of the VisAlg benchmark."""

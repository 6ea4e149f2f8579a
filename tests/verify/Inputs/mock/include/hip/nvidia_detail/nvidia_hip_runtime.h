// Marks an installation that has the NVIDIA back end.

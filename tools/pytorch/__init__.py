"""Checks ports against PyTorch itself."""

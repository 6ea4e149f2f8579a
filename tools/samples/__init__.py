"""Measures how many of NVIDIA's samples compile after a port."""

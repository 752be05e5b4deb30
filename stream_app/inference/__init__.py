"""Solvers and model runtimes that know nothing about people."""

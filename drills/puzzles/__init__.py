"""Proven puzzles: the last tricks of a hand, with every card face up."""

"""Generated questions, the choice of what to ask next, and every kind of round."""

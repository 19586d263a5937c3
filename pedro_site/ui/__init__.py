"""What every page is built from: the card, the table, questions, and the frame around them."""

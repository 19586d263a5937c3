"""The score pad for a real table, and rulings that settle its arguments."""

"""What is said and asked in each worked hand. `tutorials.replays.worked` lists them."""

"""Running the site on a machine: its data folder, database, address and limits."""

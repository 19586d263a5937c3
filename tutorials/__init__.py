"""The lessons, the worked hands, and the home and progress pages."""

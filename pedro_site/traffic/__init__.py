"""Many visitors at once: whose request runs now, who asks too often, and writes that fail."""

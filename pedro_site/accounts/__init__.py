"""Optional sign-in, and a learner's right to take or delete their data."""

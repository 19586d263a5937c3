"""The first course, a module for each lesson. `tutorials.courses` puts them in order."""

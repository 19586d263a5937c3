"""Who is learning and what they have done. Lessons, skills and beliefs are known only by key."""
